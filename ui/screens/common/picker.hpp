// Small dialogs that ask for one thing: a choice from a list, a name or a file.
#pragma once

#include "engine/core/encoding.hpp"
#include "ui/context/app_context.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui {

struct Choice {
    std::string id;  ///< its landmark is `pick.ID`
    std::string label;
    std::function<void()> act;
    std::string note;  ///< beside the label
    bool is_ticked = false;
    bool toggles = false;     ///< the list stays open
    std::string other_words;  ///< that a search finds it by
};

struct PickList {
    std::string heading;
    std::vector<Choice> choices;
    Rect beside;  ///< what opened it
    /// What the typed text would be as a choice of its own, if anything.
    std::function<std::optional<Choice>(const std::string& typed)> from_typed;
    std::string hint;  ///< of the field; by default it invites a search
    float width = 280;
};

/// A pop-up list, with a search if it is long. Enter takes the first choice, and a click outside
/// closes it.
[[nodiscard]] std::unique_ptr<Dialog> picker(AppContext& app, PickList pick_list);

/// Shows some of a file's words in each encoding that it may have, and gives the name of one.
[[nodiscard]] std::unique_ptr<Dialog> encoding_picker(
    AppContext& app, const TextEncoding& encoding,
    const std::function<void(const std::string&)>& take);

/// `key` labels the button that accepts it. An empty name is not accepted.
[[nodiscard]] std::unique_ptr<Dialog> name_dialog(AppContext& app, std::string heading,
                                                  std::string key, std::string name,
                                                  std::size_t most_characters,
                                                  std::function<void(const std::string&)> take);

struct FileRequest {
    std::string heading;
    std::vector<std::string> extensions;  ///< in lower case, with no dot
    std::function<void(const Path&)> take;
};

/// Browses from the user's home folder, or takes a path that is typed.
void pick_file(AppContext& app, DialogHost& dialogs, const FileRequest& request);

}  // namespace cardhall::ui
