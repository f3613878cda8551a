#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/store.hpp>

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <shared_mutex>

namespace tacenda::in_memory {

/// A store that lasts as long as the object. Readers run together; a writer runs alone.
class store {
  struct contents;

 public:
  class transaction {
   public:
    transaction(contents& data, access purpose);

    transaction(transaction&&) noexcept = default;
    transaction& operator=(transaction&&) = delete;

    ~transaction();

    result<> scan(const filter& wanted, row_sink& sink) const;

    result<> put(const table& into, row_view row);

    result<> erase(const filter& doomed);

    result<> commit();

   private:
    contents* data_;
    std::shared_lock<std::shared_mutex> reading_;
    std::unique_lock<std::shared_mutex> writing_;
  };

  store();
  store(store&& other) noexcept;
  store& operator=(store&& other) noexcept;
  ~store();

  result<transaction> begin(const org_id& org, access purpose);

  const std::atomic<std::uint64_t>& changes_to(const table& rows);

 private:
  std::unique_ptr<contents> data_;
};

static_assert(table_store<store> && counts_changes<store>);

}  // namespace tacenda::in_memory

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/in_memory/store.ipp>
#endif
