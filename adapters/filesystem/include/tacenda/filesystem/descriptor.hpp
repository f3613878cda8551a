#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/error.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace tacenda::filesystem::detail {

using tacenda::detail::raise;

/// Raises what the last system call reported. It names no path, which the caller knows.
[[noreturn]] void fail(std::string_view doing);

void require(bool done, std::string_view doing);

class descriptor {
 public:
  descriptor(int number, std::string_view doing) : number_(number) { require(number >= 0, doing); }
  descriptor(descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  descriptor& operator=(descriptor&&) = delete;

  ~descriptor();

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] int release() { return std::exchange(number_, -1); }

  /// Refuses all but a plain file.
  [[nodiscard]] std::size_t size() const;

  [[nodiscard]] std::string read(std::size_t from, std::size_t most) const;

  void write(std::size_t from, std::string_view bytes) const;

  void sync() const;

 private:
  int number_;
};

}  // namespace tacenda::filesystem::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/filesystem/descriptor.ipp>
#endif
