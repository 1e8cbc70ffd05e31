#include "engine/games/duel/cards/picture_path.hpp"

#include <algorithm>

#include "engine/core/system.hpp"

namespace cardhall::duel {

Result<Path> picture_path(const JsonAt& image) {
    std::string text = image.is(Json::Kind::string) ? image.json().text : "";
    if (text.empty()) return fail(error_of("error.picture.expected_path"));
    // A backslash that was not doubled turns "pictures\toad.png" into a path with a tab.
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; }))
        return fail(error_of("error.picture.control_character"));
    if (image.reading().file.empty()) return fail(error_of("error.picture.no_file"));

    std::ranges::replace(text, '\\', '/');
    const auto refuse = [&](std::string_view key) { return fail(error_of(key, {{"path", text}})); };
    // A drive or an address is refused on every system, so that a pack works alike on each.
    if (text.starts_with('/') || text.find(":/") != std::string::npos || text.find(':') == 1)
        return refuse("error.picture.absolute");
    const Path relative = Path(text).lexically_normal();
    if (*relative.begin() == "..") return refuse("error.picture.outside");

    std::error_code error;
    const Path named = Path(image.reading().file).parent_path();
    const Path folder = through_links(named);
    Path whole = through_links(folder / relative);
    static_cast<void>(std::filesystem::status(whole, error));
    if (error) return fail(at_place((named / relative).string(), error.message()));
    if (std::mismatch(folder.begin(), folder.end(), whole.begin(), whole.end()).first !=
        folder.end())
        return refuse("error.picture.outside_by_link");
    return whole;
}

}  // namespace cardhall::duel
