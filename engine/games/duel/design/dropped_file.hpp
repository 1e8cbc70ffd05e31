#pragma once

#include "engine/core/files.hpp"

namespace cardhall::duel {

/// `deck` is a deck file or a list. `cards` are to be imported, from CSV or JSON.
enum class FileKind : std::uint8_t { deck, pack, cards, picture };

struct DroppedFile {
    Path path;
    FileKind kind = FileKind::deck;
};

/// By what it holds, whatever it is called, and otherwise by its name. It is only a guess at whose
/// file it is: that reader says what is wrong with it. Nothing for a journal or a scenario.
[[nodiscard]] std::optional<FileKind> kind_of_file(const Path& path);

}  // namespace cardhall::duel
