"""Installs packages of conda-forge as a folder in site-packages. With LibTorch, it looks like a wheel's `torch`."""

import argparse
import asyncio
import shutil
import sysconfig
from pathlib import Path

from rattler import Gateway, GenericVirtualPackage, PackageName, Version, VirtualPackage, install, solve
from rattler.package import BuildString


def machine() -> list[GenericVirtualPackage]:
    """What this machine offers to packages. It always has a driver, so that a login node can install for a cluster."""
    driver = GenericVirtualPackage(PackageName("__cuda"), Version("12.0"), BuildString("0"))
    found = (package.into_generic() for package in VirtualPackage.detect())
    return [driver, *(package for package in found if package.name != driver.name)]


async def install_list(packages: Path, folder: Path, downloads: Path) -> None:
    specs = [line for line in packages.read_text().splitlines() if line and not line.startswith("#")]
    records = await solve(["conda-forge"], specs, Gateway(downloads / "index"), virtual_packages=machine())
    await install(records, folder, cache_dir=downloads / "packages", show_progress=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="a file with one package on each line")
    parser.add_argument("folder", help="the name of a folder in this Python's site-packages")
    parser.add_argument("version", help="what the folder's version.py is to say")
    arguments = parser.parse_args()

    folder = Path(sysconfig.get_path("purelib"), arguments.folder)
    downloads = folder.with_name(f"{folder.name}-downloads")  # Kept for a second try.
    # Fettle knows a LibTorch by this file, so an interrupted installation must not have it.
    version = folder / "version.py"
    version.unlink(missing_ok=True)
    asyncio.run(install_list(arguments.packages, folder, downloads))
    version.write_text(f"__version__ = '{arguments.version}'\n")
    shutil.rmtree(downloads)


if __name__ == "__main__":
    main()
