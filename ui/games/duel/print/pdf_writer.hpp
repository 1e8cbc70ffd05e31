#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/system.hpp"
#include "ui/platform/geometry.hpp"

namespace cardhall::ui::print {

/// The number of an object in a PDF.
enum class PdfObject : std::uint32_t {};

/// Writes a PDF of JPEG pictures and lines. Each goes to the file at once, so memory does not grow
/// with the pictures.
class PdfWriter {
public:
    /// `file` is empty and open for writing.
    explicit PdfWriter(File file);

    [[nodiscard]] PdfObject add_jpeg(std::string_view bytes, PixelSize size);
    /// `drawing` is PDF's operators, in millimetres from the upper left corner, and may hold
    /// `picture_at` for each of `pictures`.
    void add_page(Size millimetres, std::string_view drawing, std::span<const PdfObject> pictures);
    /// False if anything could not be written; `errno` then says why.
    [[nodiscard]] bool finish(std::string_view title);
    [[nodiscard]] bool has_failed() const;

    [[nodiscard]] static std::string picture_at(PdfObject picture, Rect place);

private:
    PdfObject add_object(std::string_view body);
    PdfObject add_stream(std::string_view entries, std::string_view bytes);
    void write(std::string_view bytes);

    File file_;
    std::uint64_t size_ = 0;
    std::vector<std::uint64_t> offsets_{0};  ///< of each object; the first is the list of pages
    std::vector<PdfObject> pages_;
};

}  // namespace cardhall::ui::print
