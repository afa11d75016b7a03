# Functions with which the scripts in this folder install what they need. They run from the project's root.

step() {
    printf '\n==> [%d s] %s\n' "$SECONDS" "$*" >&2
    "$@"
}

fail() {
    echo "error: $*" >&2
    exit 1
}

# Whether each of these programs is on the PATH.
have() {
    type -P "$@" >/dev/null
}

apt_install() {
    have apt-get || fail "install your system's equivalent of Debian's $*, then run $0 again"
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
    step "${as_root[@]}" apt-get update -qq
    step "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

# python_environment FOLDER REQUIREMENTS: makes it anew unless it holds just those.
python_environment() {
    local folder=$1 wanted=$2
    cmp -s "$wanted" "$folder/requirements.txt" && return
    have python3 || apt_install python3
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || fail "$0 needs Python 3.11 or later as python3"
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
    step python3 -m venv --clear "$folder"
    step "$folder/bin/pip" install --quiet --disable-pip-version-check --requirement "$wanted"
    cp "$wanted" "$folder/requirements.txt"
}

# conda_environment FOLDER ARGUMENT...: makes it from conda-forge, unless it was made from these arguments.
conda_environment() {
    local folder=$1
    shift
    [[ $(cat "$folder/arguments.txt" 2>/dev/null) == "$*" ]] && return
    have micromamba || fail "install micromamba (https://mamba.readthedocs.io), then run $0 again"
    rm -rf "$folder"
    step micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
    echo "$*" >"$folder/arguments.txt"
}
