#!/bin/sh
# Install the external programs that are not on PATH: from apt if it may be used, else from conda.
set -eu

missing="" apt_packages="" conda_packages=""
need() {
    command -v "$1" >/dev/null && return
    missing="$missing $1" apt_packages="$apt_packages $2" conda_packages="$conda_packages $3"
}
need ssearch36 fasta3 fasta3
need psiblast ncbi-blast+ blast
need mmseqs mmseqs2 mmseqs2
[ -n "$missing" ] || exit 0
echo "Installing the missing programs:$missing"

if command -v apt-get >/dev/null; then
    sudo=""
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq &&
        $sudo apt-get install -y -qq --no-install-recommends $apt_packages && exit 0
fi

for conda in micromamba mamba conda; do
    command -v $conda >/dev/null || continue
    tools=$(mktemp -d "$PWD/.venv/tools.XXXXXX")/env
    $conda create -y -p "$tools" -c conda-forge -c bioconda $conda_packages || break
    for program in ssearch36 psiblast makeblastdb blastdbcmd mmseqs; do
        [ ! -e "$tools/bin/$program" ] || ln -sf "$tools/bin/$program" .venv/bin/
    done
    exit 0
done

cat >&2 <<MESSAGE
Could not install$missing. Run one of these, then try again:
  sudo apt-get install$apt_packages
  conda install -c conda-forge -c bioconda$conda_packages
MESSAGE
exit 1
