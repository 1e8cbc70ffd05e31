#pragma once

// Telling what a file is from how it starts.

#include "engine/core/files.hpp"

namespace cardhall {

/// A few thousand, or none if it is no ordinary file.
[[nodiscard]] std::string first_bytes_of(const Path& file);
/// The same as text, if they are any.
[[nodiscard]] std::string start_of_file(const Path& path);
/// Whether JSON that starts so has a field of that name.
[[nodiscard]] bool has_field(const std::string& start, std::string_view name);
/// By its name or what it holds. It is only a guess: the reader says what is wrong with it.
[[nodiscard]] bool looks_like_journal(const Path& path);

}  // namespace cardhall
