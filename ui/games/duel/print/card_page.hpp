#pragma once

#include <span>
#include <string>

#include "ui/games/duel/print/paper.hpp"
#include "ui/games/duel/print/pdf_writer.hpp"

namespace cardhall::ui::print {

/// For `PdfWriter::add_page`: from one to nine cards, with their bleed and cut marks.
[[nodiscard]] std::string page_drawing(Paper paper, std::span<const PdfObject> cards);

}  // namespace cardhall::ui::print
