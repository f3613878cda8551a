# shellcheck shell=bash
# Provides the PostgreSQL server and the pooler that the tests start for themselves. Sourced by ./dev.

# Names the folder of its programs in TACENDA_POSTGRES, unless the user has, or there is none.
want_postgres() {
  if [[ -n ${TACENDA_POSTGRES:-} ]]; then return; fi
  want postgresql-15
  local folder
  for folder in /usr/lib/postgresql/15/bin "$(pg_config --bindir)"; do
    if [[ -x $folder/postgres ]]; then
      export TACENDA_POSTGRES=$folder
      return
    fi
  done
  [[ -z ${TACENDA_NO_SKIPS:-} ]] || die "the tests need a PostgreSQL server, 15 or later"
  say "there is no PostgreSQL server and TACENDA_POSTGRES is not set: its tests are skipped"
}

# The same for TACENDA_PGBOUNCER.
want_pgbouncer() {
  if [[ -n ${TACENDA_PGBOUNCER:-} ]]; then return; fi
  want pgbouncer
  if TACENDA_PGBOUNCER=$(PATH=$PATH:/usr/sbin command -v pgbouncer); then
    export TACENDA_PGBOUNCER
    return
  fi
  [[ -z ${TACENDA_NO_SKIPS:-} ]] || die "the tests need PgBouncer"
  say "there is no PgBouncer and TACENDA_PGBOUNCER is not set: its tests are skipped"
}

# The same for TACENDA_PGVECTOR: the programs of a PostgreSQL that has pgvector.
want_pgvector() {
  if [[ -n ${TACENDA_PGVECTOR:-} ]]; then return; fi
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tacenda/pgvector-0.8.1
  # Root's server runs as another user, who cannot read root's cache.
  if ((EUID == 0)); then prefix=/var/cache/tacenda/pgvector-0.8.1; fi
  if [[ -f $prefix/installed ]] || command -v micromamba >/dev/null; then
    from_conda_forge "$prefix" pgvector=0.8.1 postgresql=18
    export TACENDA_PGVECTOR=$prefix/bin
  elif [[ -n ${TACENDA_NO_SKIPS:-} ]]; then
    die "install micromamba, or name the programs of a PostgreSQL with pgvector in TACENDA_PGVECTOR"
  else
    say "there is no micromamba and TACENDA_PGVECTOR is not set: that example is skipped"
  fi
}
