#pragma once

#include "engine/core/files.hpp"

namespace cardhall {

/// `deck` is a deck file or a list. `cards` are to be imported, from CSV or JSON.
enum class FileKind : std::uint8_t { journal, scenario, deck, pack, cards, picture };

struct DroppedFile {
    Path path;
    FileKind kind = FileKind::journal;
};

/// By what it holds, whatever it is called, and otherwise by its name. It is only a guess at whose
/// file it is: that reader says what is wrong with it.
[[nodiscard]] DroppedFile identify_file(const Path& path);

}  // namespace cardhall
