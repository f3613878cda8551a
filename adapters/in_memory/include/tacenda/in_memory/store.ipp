#pragma once

#include <tacenda/concepts/key_value.hpp>
#include <tacenda/in_memory/detail/ordered_pairs.hpp>
#include <tacenda/in_memory/store.hpp>

#include <cstddef>
#include <map>
#include <string_view>

namespace tacenda::in_memory {

struct store::contents {
  struct counted_pairs {
    detail::ordered_pairs pairs;
    std::atomic<std::uint64_t> changes = 0;
  };

  std::map<std::string_view, counted_pairs> tables;
  std::shared_mutex lock;
  std::mutex queue;  // taken on the way to `lock`, or a stream of readers would starve a writer
};

TACENDA_BODY store::store() : data_(std::make_unique<contents>()) {}
TACENDA_BODY store::store(store&& other) noexcept = default;
TACENDA_BODY store& store::operator=(store&& other) noexcept = default;
TACENDA_BODY store::~store() = default;

TACENDA_BODY store::transaction::transaction(contents& data, access purpose) : data_(&data) {
  const std::lock_guard in_line{data.queue};
  if (purpose == access::read) {
    reading_ = std::shared_lock{data.lock};
  } else {
    writing_ = std::unique_lock{data.lock};
  }
}

TACENDA_BODY store::transaction::~transaction() {
  if (writing_) {
    for (auto& [name, rows] : data_->tables) {
      rows.pairs.undo();
    }
  }
}

TACENDA_BODY result<> store::transaction::scan(const filter& wanted, row_sink& sink) const {
  const auto found = data_->tables.find(wanted.table().name);
  if (found == data_->tables.end()) {
    return {};
  }
  key_value::decoder decode{wanted.table()};
  const auto& pairs = found->second.pairs;
  for (std::size_t range = 0; range < wanted.ranges() && wanted.window().limit > 0; ++range) {
    const auto [low, high] = key_value::keys_of(wanted, range);
    auto left = wanted.width() == wanted.table().key_size ? 1 : wanted.window().limit;
    const auto send = [&](std::string_view key, std::string_view value) {
      sink(decode(key, value));
      return --left > 0;
    };
    wanted.window().descending ? pairs.scan_back(low, high, send) : pairs.scan(low, high, send);
  }
  return {};
}

TACENDA_BODY result<> store::transaction::put(const table& into, row_view row) {
  data_->tables[into.name].pairs.put(key_value::key_of(into, row), key_value::value_of(into, row));
  return {};
}

TACENDA_BODY result<> store::transaction::erase(const filter& doomed) {
  for (std::size_t range = 0; range < doomed.ranges(); ++range) {
    const auto [low, high] = key_value::keys_of(doomed, range);
    data_->tables[doomed.table().name].pairs.erase(low, high);
  }
  return {};
}

TACENDA_BODY result<> store::transaction::commit() {
  if (!writing_) {
    return {};
  }
  for (auto& [name, rows] : data_->tables) {
    if (rows.pairs.is_changed()) {
      rows.pairs.keep();
      ++rows.changes;
    }
  }
  return {};
}

TACENDA_BODY result<store::transaction> store::begin(const org_id& /*org*/, access purpose) {
  return transaction{*data_, purpose};
}

TACENDA_BODY const std::atomic<std::uint64_t>& store::changes_to(const table& rows) {
  const transaction alone{*data_, access::write};
  return data_->tables[rows.name].changes;
}

}  // namespace tacenda::in_memory
