#pragma once

#include <tacenda/concepts/folder.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// A `locked_log` and an `open_folder` with their types erased, so that a tree is compiled once.
namespace tacenda::detail {

class any_log {
 public:
  virtual ~any_log() = default;

  virtual std::size_t size() = 0;
  virtual std::string read(std::size_t from, std::size_t most) = 0;
  virtual void write(std::size_t from, std::string_view bytes) = 0;
};

class any_folder;
using folder_ptr = std::unique_ptr<const any_folder>;
using log_ptr = std::unique_ptr<any_log>;

/// The folders of one call must all come from one root.
class any_folder {
 public:
  virtual ~any_folder() = default;

  virtual file_kind kind_of(const std::string& name) const = 0;
  virtual std::vector<std::string> names() const = 0;
  virtual std::optional<folder_ptr> enter(const std::string& path) const = 0;
  virtual folder_ptr make(const std::string& name) const = 0;
  virtual std::optional<std::string> read(const std::string& name, std::size_t most,
                                          std::size_t levels) const = 0;
  virtual std::optional<std::string> read_linked(const std::string& name,
                                                 std::size_t most) const = 0;
  virtual std::vector<std::string> locate(const std::string& name) const = 0;
  virtual void create(const std::string& name, std::string_view bytes, bool durably,
                      const any_folder* beside, const std::string& like) const = 0;
  virtual void rename(const std::string& name, const any_folder& to, const std::string& new_name,
                      if_taken taken) const = 0;
  virtual void remove(const std::string& name) const = 0;
  virtual std::optional<log_ptr> open_log(const std::string& name, log_access purpose) const = 0;
};

template <locked_log Log>
class adapted_log final : public any_log {
 public:
  explicit adapted_log(Log inner) : inner_(std::move(inner)) {}

  std::size_t size() override { return inner_.size(); }
  std::string read(std::size_t from, std::size_t most) override { return inner_.read(from, most); }
  void write(std::size_t from, std::string_view bytes) override { inner_.write(from, bytes); }

 private:
  Log inner_;
};

template <open_folder Folder>
class adapted_folder final : public any_folder {
 public:
  explicit adapted_folder(Folder inner) : inner_(std::move(inner)) {}

  file_kind kind_of(const std::string& name) const override { return inner_.kind_of(name); }
  std::vector<std::string> names() const override { return inner_.names(); }
  std::optional<folder_ptr> enter(const std::string& path) const override {
    if (auto entered = inner_.enter(path)) {
      return std::make_unique<adapted_folder>(*std::move(entered));
    }
    return std::nullopt;
  }
  folder_ptr make(const std::string& name) const override {
    return std::make_unique<adapted_folder>(inner_.make(name));
  }
  std::optional<std::string> read(const std::string& name, std::size_t most,
                                  std::size_t levels) const override {
    return inner_.read(name, most, levels);
  }
  std::optional<std::string> read_linked(const std::string& name, std::size_t most) const override {
    return inner_.read_linked(name, most);
  }
  std::vector<std::string> locate(const std::string& name) const override {
    return inner_.locate(name);
  }
  void create(const std::string& name, std::string_view bytes, bool durably,
              const any_folder* beside, const std::string& like) const override {
    inner_.create(name, bytes, durably, inner_of(beside), like);
  }
  void rename(const std::string& name, const any_folder& to, const std::string& new_name,
              if_taken taken) const override {
    inner_.rename(name, *inner_of(&to), new_name, taken);
  }
  void remove(const std::string& name) const override { inner_.remove(name); }
  std::optional<log_ptr> open_log(const std::string& name, log_access purpose) const override {
    if (auto file = inner_.open_log(name, purpose)) {
      return std::make_unique<adapted_log<typename decltype(file)::value_type>>(*std::move(file));
    }
    return std::nullopt;
  }

 private:
  static const Folder* inner_of(const any_folder* folder) {
    return folder == nullptr ? nullptr : &static_cast<const adapted_folder*>(folder)->inner_;
  }

  Folder inner_;
};

}  // namespace tacenda::detail
