// What the window does when a save meets another program's.
#pragma once

#include "engine/core/file_change.hpp"
#include "ui/context/app_context.hpp"
#include "ui/settings/settings_file.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui {

/// A conflict as it is shown. Values that are too large for a line are left empty.
struct ConflictWords {
    std::string label;
    std::string mine;
    std::string theirs;
};

/// Under that label. `word` gives the words for a text, which are by default that text.
[[nodiscard]] ConflictWords conflict_words(
    const AppContext& app, const Conflict& conflict, std::string label,
    const std::function<std::string(const std::string&)>& word = {});

struct Saving {
    /// Saves, and if that works does all that follows from it. It may be called again later.
    std::function<Saved<>(const SaveTerms&)> attempt;
    std::string failure = "editing.not_saved";  ///< the key of the heading over an error
    std::function<ConflictWords(const Conflict&)> words;
    /// Saves the user's version beside the other. Empty where that makes no sense.
    std::function<void()> keep_both;
};

/// Returns whether it is saved. If not, a dialog says why, or asks what to keep and goes on.
bool save_or_ask(AppContext& app, DialogHost& dialogs, const Saving& saving,
                 const SaveTerms& terms = {window_patience});

/// Writes a new file in `exports/`, and says where it is or why it is not.
void export_file(AppContext& app, DialogHost& dialogs, const std::string& name,
                 const Result<std::string>& bytes);

/// Opens a panel that asks about the file's conflicts, if it has any.
void ask_about_settings(AppContext& app, SettingsFile& file);

}  // namespace cardhall::ui
