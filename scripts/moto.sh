# shellcheck shell=bash
# Provides moto, the imitation of AWS that the tests start, from conda-forge. Sourced by ./dev.

moto_version=5.1.22
moto_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tacenda/moto-$moto_version

# Names the server in TACENDA_MOTO, unless the user has, or there is no way to install it.
want_moto() {
  if [[ -n ${TACENDA_MOTO:-} ]]; then return; fi
  if [[ -f $moto_prefix/installed ]] || command -v micromamba >/dev/null; then
    from_conda_forge "$moto_prefix" "moto=$moto_version" python=3.12
    export TACENDA_MOTO=$moto_prefix/bin/moto_server
  elif [[ -n ${TACENDA_NO_SKIPS:-} ]]; then
    die "the tests need moto: install micromamba, or name a moto_server program in TACENDA_MOTO"
  else
    say "there is no micromamba and TACENDA_MOTO is not set: tests against moto are skipped"
  fi
}
