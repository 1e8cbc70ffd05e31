#include "engine/duel/cards/picture_path.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cardhall::duel {

Result<Path> picture_path(const JsonAt& image) {
    std::string text = image.is(Json::Kind::string) ? image.json().text : "";
    if (text.empty()) return fail(R"(expected the path of a picture, such as "pictures/toad.png")");
    // A backslash that was not doubled turns "pictures\toad.png" into a path with a tab.
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; }))
        return fail(R"(the path has a control character; write / or \\ between folders)");
    if (image.reading().file.empty()) return fail("only a card in a file can have a picture");

    std::ranges::replace(text, '\\', '/');
    const auto refuse = [&](std::string_view cause) {
        return fail(fmt::format("\"{}\" {}", text, cause));
    };
    // A drive or an address is refused on every system, so that a pack works alike on each.
    if (text.starts_with('/') || text.find(":/") != std::string::npos || text.find(':') == 1)
        return refuse("is an absolute path; give it from the folder of this file");
    const Path relative = Path(text).lexically_normal();
    if (*relative.begin() == "..") return refuse("leaves the folder of this file");

    std::error_code error;
    const Path named = Path(image.reading().file).parent_path();
    const Path folder = std::filesystem::canonical(named / ".", error);
    const Path whole = error ? Path() : std::filesystem::canonical(folder / relative, error);
    if (error) return fail(fmt::format("{}: {}", (named / relative).string(), error.message()));
    if (std::mismatch(folder.begin(), folder.end(), whole.begin(), whole.end()).first !=
        folder.end())
        return refuse("leaves the folder of this file by a symbolic link");
    return whole;
}

}  // namespace cardhall::duel
