# shellcheck shell=bash
# Provides Botan 3, which Debian 12 lacks, from the source package of Debian 13. Sourced by ./dev.

botan_cache=${XDG_CACHE_HOME:-$HOME/.cache}/tacenda
botan_prefix=$botan_cache/botan
botan_archive=botan3_3.7.1+dfsg.orig.tar.xz
botan_sha256=b164e8debd53d22e6b6dc6729388e798c935d1e4251c5d41e07397a57bbf2413
botan_modules=aes,aes_ni,aes_vaes,aes_vperm,gcm,ghash_cpu,ghash_vperm,hkdf,hmac,sha2_32
botan_modules+=,sha2_32_x86,sha2_64,sha3,keccak_perm_bmi2,shake,shake_xof,x25519,ml_kem,pbkdf2
botan_modules+=,system_rng,base64,base32,hex,locking_allocator

# Kept in the prefix, so that a change of source or modules builds Botan again.
botan_recipe="$botan_sha256 $botan_modules"

botan_is_cached() {
  grep -qsxF "$botan_recipe" "$botan_prefix/recipe"
}

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands the field
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# Downloads the archive into the working directory. apt gets a source list and state of its own, so
# the system never learns of the newer suite.
fetch_botan() {
  local mirror keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  [[ -n $(debian_mirror) ]] || as_root apt-get -qq update
  mirror=$(debian_mirror)
  [[ -n $mirror ]] || die "apt's configuration names no Debian mirror to fetch Botan from"
  mkdir -p lists/partial cache/archives/partial
  echo "deb-src [signed-by=$keyring] $mirror trixie main" >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache")
  "${apt[@]}" update
  "${apt[@]}" source --download-only botan3
  sha256sum --check --quiet <<<"$botan_sha256  $botan_archive" ||
    die "Debian's source of Botan is not the expected $botan_archive"
}

# build_botan [PACKAGE...]: builds beside the prefix and renames the result into place, so no one sees
# half an install. As one unit it parses the standard headers once, and not for each of its sources.
# That takes one core, so the packages are installed meanwhile.
build_botan() (
  mkdir -p "$botan_cache"
  exec 9>"$botan_cache/botan.lock"
  flock 9
  if botan_is_cached; then return; fi

  say "building Botan 3 into $botan_prefix (once, in a minute or two)"
  local work=$botan_cache/botan.work log=$botan_cache/botan.log
  rm -rf "$work"
  mkdir -p "$work/source"
  cd "$work" || exit
  fetch_botan
  tar --extract --file "$botan_archive" --directory source --strip-components 1
  cd source || exit
  {
    python3 configure.py --prefix="$botan_prefix" --libdir=lib --minimized-build \
      --enable-modules="$botan_modules" --build-targets=static --extra-cxxflags=-fPIC \
      --without-documentation --amalgamation &&
      make libs &&
      DESTDIR=$work/stage make install
  } >"$log" 2>&1 &
  need "$@"
  wait $! || die "Botan did not build; see $log"
  echo "$botan_recipe" >"$work/stage$botan_prefix/recipe"
  rm -rf "$botan_prefix"
  mv "$work/stage$botan_prefix" "$botan_prefix"
  rm -rf "$work" "$log"
)

# need_botan [PACKAGE...]: makes Botan 3.7 or later visible to CMake: the system's if there is one,
# else the cached build. The caller needs those packages next.
need_botan() {
  if pkg-config --atleast-version=3.7 botan-3 2>/dev/null; then return; fi
  if ! botan_is_cached; then
    is_debian_12 || die "install Botan 3.7 or later and pkg-config (Debian: libbotan-3-dev)"
    need g++ make python3 xz-utils
    build_botan "$@"
  fi
  export CMAKE_PREFIX_PATH=$botan_prefix${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
}
