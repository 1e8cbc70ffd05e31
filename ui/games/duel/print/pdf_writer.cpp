#include "ui/games/duel/print/pdf_writer.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <set>
#include <utility>

#include "engine/core/unicode.hpp"

namespace cardhall::ui::print {
namespace {

constexpr double points_per_millimetre = 72 / 25.4;

std::uint32_t number_of(PdfObject object) {
    return static_cast<std::uint32_t>(object);
}

/// UTF-16 in hexadecimal, in which no character is special.
std::string pdf_string(std::string_view text) {
    std::string digits = "<FEFF";
    for (const std::uint32_t code : decode_utf8(text)) {
        digits += code < 0x10000 ? fmt::format("{:04X}", code)
                                 : fmt::format("{:04X}{:04X}", 0xd800 + ((code - 0x10000) >> 10U),
                                               0xdc00 + (code & 0x3ffU));
    }
    return digits + '>';
}

}  // namespace

PdfWriter::PdfWriter(File file) : file_(std::move(file)) {
    // The second line tells other programs that the file is not text.
    write("%PDF-1.6\n%\xe2\xe3\xcf\xd3\n");
}

PdfObject PdfWriter::add_jpeg(std::string_view bytes, PixelSize size) {
    return add_stream(fmt::format("/Type /XObject /Subtype /Image /Width {} /Height {} "
                                  "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode",
                                  size.width, size.height),
                      bytes);
}

std::string PdfWriter::picture_at(PdfObject picture, Rect place) {
    return fmt::format("q {:.3f} 0 0 {:.3f} {:.3f} {:.3f} cm /P{} Do Q\n", place.width,
                       -place.height, place.x, place.bottom(), number_of(picture));
}

void PdfWriter::add_page(Size millimetres, std::string_view drawing,
                         std::span<const PdfObject> pictures) {
    const double width = millimetres.width * points_per_millimetre;
    const double height = millimetres.height * points_per_millimetre;
    const PdfObject contents = add_stream("", fmt::format("{0:.6f} 0 0 -{0:.6f} 0 {1:.3f} cm\n{2}",
                                                          points_per_millimetre, height, drawing));
    std::string names;
    for (const PdfObject picture : std::set(pictures.begin(), pictures.end()))
        names += fmt::format("/P{0} {0} 0 R ", number_of(picture));
    pages_.push_back(
        add_object(fmt::format("<< /Type /Page /Parent 1 0 R /MediaBox [0 0 {:.3f} {:.3f}] "
                               "/Resources << /XObject << {}>> >> /Contents {} 0 R >>",
                               width, height, names, number_of(contents))));
}

bool PdfWriter::finish(std::string_view title) {
    std::string kids;
    for (const PdfObject page : pages_) kids += fmt::format("{} 0 R\n", number_of(page));
    offsets_.front() = size_;
    write(fmt::format("1 0 obj\n<< /Type /Pages /Count {} /Kids [\n{}] >>\nendobj\n", pages_.size(),
                      kids));
    // Or a reader would shrink each page to fit the printer's margins.
    const PdfObject root = add_object(
        "<< /Type /Catalog /Pages 1 0 R /ViewerPreferences << /PrintScaling /None >> >>");
    const PdfObject facts =
        add_object(fmt::format("<< /Title {} /Producer (Cardhall) >>", pdf_string(title)));
    const std::uint64_t table = size_;
    write(fmt::format("xref\n0 {}\n0000000000 65535 f \n", offsets_.size() + 1));
    for (const std::uint64_t offset : offsets_) write(fmt::format("{:010} 00000 n \n", offset));
    write(fmt::format("trailer\n<< /Size {} /Root {} 0 R /Info {} 0 R >>\nstartxref\n{}\n%%EOF\n",
                      offsets_.size() + 1, number_of(root), number_of(facts), table));
    return std::fflush(file_.get()) == 0 && !has_failed() && sync_to_disk(*file_);
}

bool PdfWriter::has_failed() const {
    return std::ferror(file_.get()) != 0;
}

PdfObject PdfWriter::add_object(std::string_view body) {
    offsets_.push_back(size_);
    write(fmt::format("{} 0 obj\n{}\nendobj\n", offsets_.size(), body));
    return static_cast<PdfObject>(offsets_.size());
}

PdfObject PdfWriter::add_stream(std::string_view entries, std::string_view bytes) {
    return add_object(
        fmt::format("<< {} /Length {} >>\nstream\n{}\nendstream", entries, bytes.size(), bytes));
}

void PdfWriter::write(std::string_view bytes) {
    size_ += std::fwrite(bytes.data(), 1, bytes.size(), file_.get());
}

}  // namespace cardhall::ui::print
