"""The saved data's tables. A file of version N has had the first N migrations."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE shelves (
            shelf TEXT NOT NULL, name TEXT NOT NULL, json BLOB NOT NULL, PRIMARY KEY (shelf, name)
        )""",
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            resumable INTEGER NOT NULL,
            summary BLOB NOT NULL,
            solo_setup TEXT,
            record BLOB NOT NULL
        )""",
        "CREATE INDEX resumable_matches ON matches (id) WHERE resumable",
        "CREATE INDEX solo_matches ON matches (solo_setup) WHERE solo_setup IS NOT NULL",
    ),
    (
        """CREATE TABLE profiles (
            id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, learner BLOB NOT NULL
        )""",
        "INSERT INTO profiles VALUES (1, '', '{}')",
        # How many of a match's readings a profile has learned from, so that none counts twice.
        """CREATE TABLE profile_matches (
            profile INTEGER NOT NULL,
            match INTEGER NOT NULL,
            readings INTEGER NOT NULL,
            PRIMARY KEY (profile, match)
        ) WITHOUT ROWID""",
    ),
)
SCHEMA_VERSION = len(MIGRATIONS)
