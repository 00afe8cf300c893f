# `python run.py build`: a single file on Windows and Linux, an app bundle on macOS.

import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

root, work = Path(SPECPATH), Path(workpath)
sys.path.insert(0, str(root))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game import __version__
from tools.bundle.contents import UNUSED_MODULES, needed
from tools.bundle.icons import macos_icon, windows_icon
from tools.bundle.licences import licences

TITLE = "Hyakunin Isshu Karuta"
COPYRIGHT = "MIT licence. LICENCES.txt covers all that is bundled."


def written(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return str(path)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    fields = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": "karuta.exe",
        "LegalCopyright": COPYRIGHT,
    }
    strings = [info.StringStruct(name, text) for name, text in fields.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[  # US English, in Unicode
            info.StringFileInfo([info.StringTable("040904B0", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


analysis = Analysis(
    [str(root / "game" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        *[(str(root / name), f"game/_assets/{name}") for name in ("data", "fonts", "sounds")],
        *collect_data_files("budoux", includes=["skip_nodes.json", "models/ja.json"]),
    ],
    hiddenimports=collect_submodules("websockets"),  # it imports its parts by name
    excludes=list(UNUSED_MODULES),
    runtime_hooks=[str(root / "tools" / "bundle" / "start_up.py")],
)
binaries = needed(analysis.binaries)
notices = written(Path(DISTPATH) / "LICENCES.txt", licences(binaries).encode())
datas = [*needed(analysis.datas), ("LICENCES.txt", notices, "DATA")]
program = PYZ(analysis.pure), analysis.scripts
options = {"name": "karuta", "console": False, "upx": False}

if sys.platform == "darwin":
    BUNDLE(
        COLLECT(EXE(*program, exclude_binaries=True, **options), binaries, datas, name="karuta"),
        name="Karuta.app",
        icon=written(work / "karuta.icns", macos_icon()),
        bundle_identifier="hyakunin-isshu-karuta",
        version=__version__,
        info_plist={
            "CFBundleDisplayName": TITLE,
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
            "NSLocalNetworkUsageDescription": "To play with friends on your network.",
        },
    )
elif sys.platform == "win32":
    icon = written(work / "karuta.ico", windows_icon())
    EXE(*program, binaries, datas, icon=icon, version=windows_version(), **options)
else:  # a Linux executable has no place for an icon; the window sets its own
    EXE(*program, binaries, datas, **options)
