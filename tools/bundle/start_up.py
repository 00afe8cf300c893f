"""Runs in the executable before the game, so that the programs it starts find their own libraries.

PyInstaller's loader puts the bundled libraries first in a way that is inherited, and ffmpeg or
a file manager may need newer ones.
"""

import os
import sys


def keep_libraries_to_ourselves(bundle: str) -> None:
    # Or a second game, started from that file manager, would borrow this one's unpacked files.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        os.add_dll_directory(bundle)  # for Python's modules, and not inherited
        # For SDL's decoders. A program looks here only after its own folder and Windows's.
        os.environ["PATH"] = bundle + os.pathsep + os.environ.get("PATH", "")
    elif sys.platform == "linux":
        # This process read the variable when it began, and goes on using that.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if players_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = players_own
    else:  # the Finder's PATH lacks Homebrew's folders, where ffmpeg would be
        os.environ["PATH"] = (
            os.environ.get("PATH", os.defpath) + ":/opt/homebrew/bin:/usr/local/bin"
        )


if __name__ == "__main__":
    keep_libraries_to_ourselves(vars(sys)["_MEIPASS"])
