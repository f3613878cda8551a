#pragma once

#include <support/postgres.hpp>
#include <support/scratch.hpp>
#include "support/crowded_store.hpp"

#include <tacenda/any_table_store.hpp>
#include <tacenda/botan/keyring.hpp>
#include <tacenda/in_memory/store.hpp>
#include <tacenda/service.hpp>
#include <tacenda/sqlite/store.hpp>

#include <boost/test/data/monomorphic.hpp>
#include <boost/test/data/test_case.hpp>

#include <optional>
#include <ostream>
#include <vector>

namespace tacenda::test {

/// `sealed` is SQLite with a key provider. Those in memory are `crowded_store`s.
enum class backend { in_memory, sqlite, postgres, sealed_in_memory, sealed, sealed_postgres };
BOOST_DESCRIBE_ENUM(backend, in_memory, sqlite, postgres, sealed_in_memory, sealed, sealed_postgres)

inline std::ostream& operator<<(std::ostream& out, backend kind) {
  return out << name_of(kind);
}

/// For `BOOST_DATA_TEST_CASE`: a test is compiled once, and runs against every store.
inline auto every_backend() {
  std::vector all{backend::in_memory, backend::sqlite, backend::sealed};
  if (wants_postgres()) {
    all.push_back(backend::postgres);
  }
  return boost::unit_test::data::make(std::move(all));
}

/// For long tests of the rules, which no store has a part in.
inline auto quick_backends() {
  return boost::unit_test::data::make(
      {backend::in_memory, backend::sqlite, backend::sealed_in_memory});
}

/// A new, empty store of one kind.
class some_store {
 public:
  explicit some_store(backend kind) : data_(opened(kind, false)) {
    if (kind >= backend::sealed_in_memory) {
      wraps_ = opened(kind, true);
    }
  }

  [[nodiscard]] std::filesystem::path file() const { return folder_ / "memory.db"; }
  [[nodiscard]] any_table_store& data() { return data_; }
  [[nodiscard]] const std::optional<any_table_store>& wraps() const { return wraps_; }
  [[nodiscard]] const distant<botan::keyring>& key() const { return key_; }

  template <class Crypto = botan::crypto, wall_clock Clock = system_clock>
  service serve(Crypto crypto = {}, const limits& most = {}, Clock clock = {}) {
    return wraps_ ? service{data_, crypto, sealing{*wraps_, key_}, most, clock}
                  : service{data_, crypto, most, clock};
  }

 private:
  [[nodiscard]] any_table_store opened(backend kind, bool wraps) const {
    if (kind == backend::sqlite || kind == backend::sealed) {
      return (wraps ? sqlite::store::open_wraps(folder_ / "wraps.db") : sqlite::store::open(file()))
          .value();
    }
    if (kind == backend::postgres || kind == backend::sealed_postgres) {
      auto& server = postgres_server::shared();
      return (wraps ? postgres::store::open_wraps : postgres::store::open)(
                 server.url(), {.schema = server.fresh_name()})
          .value();
    }
    return wraps ? any_table_store{in_memory::store{}} : crowded_store{in_memory::store{}};
  }

  scratch folder_;
  any_table_store data_;
  std::optional<any_table_store> wraps_;
  distant<botan::keyring> key_;
};

}  // namespace tacenda::test
