#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/limits.hpp>
#include <tacenda/json/object.hpp>
#include <tacenda/json/parse.hpp>
#include <tacenda/turns/detail/import_run.hpp>
#include <tacenda/turns/import_summary.hpp>

#include <zip.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::slack::detail {

using tacenda::detail::import_run;

[[noreturn]] inline void raise_at(std::string_view file, const std::string& cause,
                                  errc code = errc::invalid, std::string rule = "slack_export") {
  tacenda::detail::raise(code, std::move(rule), json::quoted_name(file) + ": " + cause);
}

/// The JSON files of a ZIP or a folder. Only what was listed on opening can be read, so no name
/// found inside the export ever becomes a path.
class export_files {
 public:
  export_files(std::filesystem::path source, std::size_t file_bytes, const limits& bounds,
               import_run& run)
      : source_(std::move(source)), file_bytes_(file_bytes), bounds_(bounds) {
    try {
      if (std::filesystem::is_directory(source_)) {
        list_folder(run);
      } else {
        list_zip(run);
      }
    } catch (const std::filesystem::filesystem_error& fault) {
      raise_at((fault.path1().empty() ? source_ : fault.path1()).string(), fault.code().message());
    }
  }

  [[nodiscard]] std::string source() const { return source_.string(); }
  [[nodiscard]] bool contains(const std::string& name) const { return entries_.contains(name); }

  /// In byte order, with `/` between folders.
  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> all;
    all.reserve(entries_.size());
    for (const auto& entry : entries_) {
      all.push_back(entry.first);
    }
    return all;
  }

  /// What `read` makes of each object in the file's list, where `null` is an empty one. Any fault
  /// names the file.
  template <std::invocable<json::object&> Read>
  [[nodiscard]] auto read_list(const std::string& name, Read read) const {
    const auto list = json::parse(zip_ ? unpack(name) : load(name), bounds_);
    if (!list) {
      raise_at(name, list.error().message, list.error().code);
    }
    if (!list->is_array() && !list->is_null()) {
      raise_at(name, "a JSON list is expected");
    }
    std::vector<decltype(read(std::declval<json::object&>()))> items;
    items.reserve(list->size());
    try {
      for (const auto& item : *list) {
        json::object fields{item};
        items.push_back(read(fields));
      }
    } catch (const failure& fault) {
      raise_at(name, "item " + std::to_string(items.size() + 1) + ": " + fault.what());
    }
    return items;
  }

 private:
  using chunk = std::array<char, std::size_t{16} << 10U>;

  void list_folder(import_run& run) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source_}) {
      const auto name = entry.path().lexically_relative(source_).generic_string();
      if (entry.is_symlink()) {
        run.warn(json::quoted_name(name) + " is a symbolic link, and was not followed");
      } else if (entry.is_regular_file()) {
        enter(name, 0);
      }
    }
  }

  void list_zip(import_run& run) {
    int code = 0;
    zip_.reset(zip_open(source_.string().c_str(), ZIP_RDONLY, &code));
    if (!zip_) {
      zip_error_t fault{};
      zip_error_init_with_code(&fault, code);
      const std::string cause = zip_error_strerror(&fault);
      zip_error_fini(&fault);
      raise_at(source(), "cannot be opened as a ZIP file or a folder: " + cause);
    }
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip_.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
      // Raw, because Slack writes UTF-8 names without the flag that says so.
      const char* raw = zip_get_name(zip_.get(), index, ZIP_FL_ENC_RAW);
      if (raw == nullptr) {
        raise_at(source(), zip_strerror(zip_.get()));
      }
      std::string name = raw;
      std::ranges::replace(name, '\\', '/');  // as some Windows tools repack it
      if (("/" + name).find("/../") == std::string::npos) {
        enter(std::filesystem::path{name}.lexically_normal().generic_string(), index);
      } else {
        run.warn(json::quoted_name(name) + " points out of its folder, and was not read");
      }
    }
  }

  void enter(const std::string& name, zip_uint64_t index) {
    const auto rooted = "/" + name;
    const bool from_macos = rooted.find("/__MACOSX/") != std::string::npos ||
                            rooted.substr(rooted.rfind('/')).starts_with("/._");
    if (name.ends_with(".json") && !from_macos && !entries_.emplace(name, index).second) {
      raise_at(name, "the ZIP holds two files of this name");
    }
  }

  [[nodiscard]] std::string load(const std::string& name) const {
    std::ifstream in{source_ / name, std::ios::binary};
    std::string text;
    for (chunk bytes{}; in.read(bytes.data(), bytes.size()).gcount() > 0;) {
      append(text, {bytes.data(), static_cast<std::size_t>(in.gcount())}, name);
    }
    if (!in.eof()) {
      raise_at(name, "the file cannot be read");
    }
    return text;
  }

  [[nodiscard]] std::string unpack(const std::string& name) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{
        zip_fopen_index(zip_.get(), entries_.at(name), 0), &zip_fclose};
    if (!file) {
      raise_at(name, zip_strerror(zip_.get()));
    }
    std::string text;
    chunk bytes{};
    while (const auto count = zip_fread(file.get(), bytes.data(), bytes.size())) {
      if (count < 0) {
        raise_at(name, zip_file_strerror(file.get()));
      }
      append(text, {bytes.data(), static_cast<std::size_t>(count)}, name);
    }
    return text;
  }

  /// Counts what arrives, since the size that a ZIP declares may be false.
  void append(std::string& text, std::string_view bytes, const std::string& name) const {
    if (text.size() + bytes.size() > file_bytes_) {
      raise_at(name, "is larger than the limit of " + std::to_string(file_bytes_) + " bytes",
               errc::limit, "file_bytes");
    }
    text += bytes;
  }

  std::filesystem::path source_;
  std::size_t file_bytes_;
  limits bounds_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, &zip_discard};
  std::map<std::string, zip_uint64_t> entries_;
};

}  // namespace tacenda::slack::detail
