#pragma once

#include <tacenda/concepts/store.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <variant>

namespace tacenda::detail {

/// Checks each row that a store returns against the filter that it was given, before anything reads
/// it. So a faulty store causes an error, never a leak.
class checked_sink final : public row_sink {
 public:
  /// It refers to `visit`, which is given each row that passes.
  template <std::invocable<row_view> Visit>
  checked_sink(const filter& asked, Visit& visit)
      : asked_(&asked),
        visit_(&visit),
        call_([](void* held, row_view row) { (*static_cast<Visit*>(held))(row); }) {}

  void operator()(row_view row) noexcept override {
    if (fault_) {
      return;
    }
    try {
      check(row);
      call_(visit_, row);
    } catch (...) {
      // Stores may call from C frames, so nothing is thrown through them.
      fault_ = std::current_exception();
    }
  }

  void rethrow_any_fault() const {
    if (fault_) {
      std::rethrow_exception(fault_);
    }
  }

 private:
  void check(row_view row) {
    const auto columns = asked_->table().columns;
    const auto fits = [](const cell& value, const column& declared) {
      return std::holds_alternative<std::int64_t>(value) == (declared.type == column_type::integer);
    };
    if (!std::ranges::equal(row, columns, fits)) {
      refuse("has the wrong columns");
    }
    const bool one_row_each = asked_->width() == asked_->table().key_size;
    const auto limit = one_row_each ? 1 : asked_->window().limit;
    for (; range_ < asked_->ranges(); ++range_, taken_ = 0) {
      if (taken_ < limit && asked_->admits(range_, row)) {
        ++taken_;
        return;
      }
    }
    refuse("was not asked for");
  }

  [[noreturn]] void refuse(const char* reason) const {
    raise(errc::corrupt, "store_contract",
          "the store returned a row of " + std::string{asked_->table().name} + " that " + reason);
  }

  const filter* asked_;
  void* visit_;
  void (*call_)(void*, row_view);
  std::size_t range_ = 0;
  std::size_t taken_ = 0;
  std::exception_ptr fault_;
};

}  // namespace tacenda::detail
