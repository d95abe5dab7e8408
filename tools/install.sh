#!/usr/bin/env bash
# The set-up half of ./run: system packages, and a Python environment that holds LibTorch and the test tools.
# The environment lies in the user's cache, so that a second clone costs nothing.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/fettle
venv=$cache/venv
tools=$(dirname "${BASH_SOURCE[0]}")

build_packages=(
  g++ cmake ninja-build ccache mold python3 python3-venv ca-certificates openssh-client
  nlohmann-json3-dev libcli11-dev libcurl4-openssl-dev libicu-dev libssl-dev libhwy-dev libgloo-dev libxxhash-dev
  libexpat1-dev libonnx-dev libprotobuf-dev libprotozero-dev libyaml-cpp-dev libzip-dev zlib1g-dev
  libcpp-httplib-dev pkgconf
  qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-l10n-tools qt6-translations-l10n libgl-dev libqcustomplot-dev
  fonts-inter fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(chromium chromium-driver curl iproute2 util-linux mount openssh-server)
lint_packages=(clang clang-format shellcheck)

# Prints the rows of builds.txt.
torch_builds() { grep -v '^#' "$tools/builds.txt"; }

# Prints "capability, driver" for each card. Drivers before 510 do not tell the capability.
list_cards() {
  local cards
  if cards=$(nvidia-smi --query-gpu=compute_cap,driver_version --format=csv,noheader 2>/dev/null); then
    echo "$cards"
  elif cards=$(nvidia-smi --query-gpu=driver_version --format=csv,noheader 2>/dev/null); then
    awk '{ print "unknown, " $0 }' <<<"$cards"
  fi
}

# Prints the name of the build of LibTorch for this machine, by the rule in builds.txt.
torch_build() {
  local cards name card driver served best most=-1
  if [[ -n ${FETTLE_LIBTORCH:-} ]]; then
    torch_builds | cut -d' ' -f1 | grep -Fx -- "$FETTLE_LIBTORCH" && return
    echo "FETTLE_LIBTORCH names no build. Unset it, or choose from: $(torch_builds | cut -d' ' -f1 | xargs)" >&2
    return 2
  fi
  cards=$(list_cards)
  while read -r name _ _ _ card driver _; do
    served=$(LC_ALL=C awk -F', *' -v card="$card" -v driver="$driver" \
      '$1 + 0 >= card + 0 && $2 + 0 >= driver + 0 { n++ } END { print n + 0 }' <<<"$cards")
    ((served <= most)) || best=$name most=$served
  done < <(torch_builds)
  if [[ -n $cards ]] && ((most == 0)); then
    read -r _ _ _ _ card driver _ < <(torch_builds | tail -n 1)
    echo "No build of LibTorch serves this machine's cards (compute capability, driver): ${cards//$'\n'/; }." >&2
    echo "They need capability $card and driver $driver. Fettle is built all the same, to train on the CPU." >&2
  fi
  echo "$best"
}

install_packages() {
  local package
  local -a missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. The build needs the likes of: $*" >&2
    return
  fi
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Fettle needs these system packages, and will now install them with apt-get: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# install_wheels NAME [pip option]... installs requirements/NAME.txt, unless that very list is installed.
install_wheels() {
  local list=$tools/requirements/$1.txt stamp=$venv/installed-$1.txt
  cmp --silent "$list" "$stamp" && return
  echo "Installing into $venv: $(grep -v '^#' "$list" | xargs)" >&2
  "$venv/bin/python" -m pip install --quiet --no-cache-dir --requirement "$list" "${@:2}"
  cp "$list" "$stamp"
}

# Prints the environment's site-packages folder.
site_packages() { "$venv/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))'; }

# install_conda NAME FOLDER VERSION installs requirements/NAME.txt as site-packages/FOLDER, unless that very list is there.
install_conda() {
  local list=$tools/requirements/$1.txt stamp=$venv/installed-$1.txt
  [[ -e $(site_packages)/$2/version.py ]] && cmp --silent "$list" "$stamp" && return
  install_wheels conda
  echo "Installing $2 from conda-forge into $venv" >&2
  "$venv/bin/python" "$tools/conda_install.py" "$list" "$2" "$3"
  cp "$list" "$stamp"
}

# install_torch NAME installs that build unless it is there, and sets `torch_dir`.
install_torch() {
  local source version download disk site
  read -r _ source version _ _ _ download disk < <(torch_builds | grep "^$1 ")
  site=$(site_packages)
  torch_dir=$site/torch
  [[ $source == wheel ]] || torch_dir=$site/libtorch-$1
  [[ -e $torch_dir/version.py ]] || echo "LibTorch $version is a $download GB download and takes $disk GB on disk." >&2
  if [[ $source == wheel ]]; then
    install_wheels "$1"
  else
    install_conda "$1" "${torch_dir##*/}" "$version"
  fi
}

# install_for build|remote|test|lint|package sets `torch_dir`.
install_for() {
  local usual chosen
  read -r usual _ < <(torch_builds)
  # A package is the same on whichever machine it is made.
  if [[ $1 == package || $1 == remote ]]; then chosen=$usual; else chosen=$(torch_build); fi

  case $1 in
    build | remote) install_packages "${build_packages[@]}" ;;
    test) install_packages "${build_packages[@]}" "${test_packages[@]}" ;;
    package) install_packages "${build_packages[@]}" dpkg-dev file ;;
    lint) install_packages "${build_packages[@]}" "${lint_packages[@]}" ;;
  esac
  "$venv/bin/python" -m pip --version &>/dev/null || python3 -m venv --clear "$venv"
  # The references that the tests compare with need PyTorch for Python, whatever the worker is built with.
  [[ $1 != test ]] || install_torch "$usual"
  if [[ $1 == remote || -n ${FETTLE_TORCH_DIR:-} ]]; then
    install_wheels nvml
    torch_dir=${FETTLE_TORCH_DIR:-}
  else
    install_torch "$chosen"
  fi
  install_wheels arrow
  [[ $1 != test ]] || install_conda llama-cpp llama-cpp pinned
  [[ $1 != lint ]] || install_conda clang-tidy clang-tidy pinned
  [[ $1 != test && $1 != lint ]] || install_wheels "$1"
}
