#include "ui/screens/common/saving.hpp"

#include "engine/core/json_layout.hpp"
#include "engine/core/unicode.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {
namespace {

std::string conflict_line(const AppContext& app, const Conflict& conflict,
                          const ConflictWords& words) {
    const Values values{{"what", words.label}, {"mine", words.mine}, {"theirs", words.theirs}};
    if (conflict.is_deletion()) return app.say("conflict.deleted", values);
    if (conflict.place.empty()) return app.say("conflict.whole", values);
    return app.say(words.mine.empty() || words.theirs.empty() ? "conflict.part" : "conflict.values",
                   values);
}

Question conflict_question(const AppContext& app, std::span<const Conflict> conflicts,
                           const std::function<ConflictWords(const Conflict&)>& words,
                           const std::function<void(Keep)>& answer) {
    constexpr std::size_t most = 7;
    std::string text = app.say("conflict.text") + '\n';
    for (const Conflict& conflict : conflicts.first(std::min(conflicts.size(), most)))
        text += '\n' + conflict_line(app, conflict, words(conflict));
    if (conflicts.size() > most)
        text += '\n' + app.drawing.catalogue.count("builder.more_faults",
                                                   static_cast<int>(conflicts.size() - most));
    const bool is_deleted = std::ranges::all_of(conflicts, &Conflict::is_deletion);
    if (!is_deleted) text += "\n\n" + app.say("conflict.rest");
    return {app.say("conflict.title"),
            text,
            {{is_deleted ? "conflict.save_again" : "conflict.mine", [=] { answer(Keep::mine); }},
             {is_deleted ? "conflict.leave_deleted" : "conflict.theirs",
              [=] { answer(Keep::theirs); }}},
            inks::wary};
}

void ask_what_to_keep(AppContext& app, DialogHost& dialogs, const Saving& saving,
                      const SaveTerms& terms, const std::vector<Conflict>& conflicts) {
    const auto answer = [&app, &dialogs, saving, terms, conflicts](Keep kept) {
        SaveTerms answered = terms;
        for (const Conflict& conflict : conflicts)
            answered.answers.emplace_back(conflict).kept = kept;
        save_or_ask(app, dialogs, saving, answered);
    };
    Question question = conflict_question(app, conflicts, saving.words, answer);
    const bool has_two = saving.keep_both && !conflicts.front().is_deletion();
    // An editor of one thing leaves it deleted by not saving.
    if (saving.keep_both && !has_two) question.answers.pop_back();
    if (has_two) question.answers.push_back({"conflict.both", saving.keep_both});
    // A key that is pressed in haste must throw nothing away.
    question.answers.push_back({"room.cancel", {}, Emphasis::primary});
    dialogs.ask(std::move(question));
}

ConflictWords setting_words(const AppContext& app, const Conflict& conflict) {
    const std::string& name = conflict.place.front();
    const std::string key = "settings." + (name == "animation_speed" ? "speed" : name);
    const auto said = [&](const std::string& wanted, const std::string& otherwise) {
        return app.drawing.catalogue.has(wanted) ? app.say(wanted) : otherwise;
    };
    return conflict_words(app, conflict, said(key, name),
                          [&](const std::string& word) { return said(key + '.' + word, word); });
}

}  // namespace

ConflictWords conflict_words(const AppContext& app, const Conflict& conflict, std::string label,
                             const std::function<std::string(const std::string&)>& word) {
    const auto shown = [&](const std::optional<Json>& value) -> std::string {
        if (!value || value->kind == Json::Kind::null) return app.say("conflict.nothing");
        if (value->kind == Json::Kind::boolean)
            return app.say(value->number != 0 ? "control.yes" : "control.no");
        if (value->kind == Json::Kind::integer) return on_one_line(*value);
        if (value->kind != Json::Kind::string) return "";
        return app.say("conflict.quoted",
                       {{"text", clean_line(word ? word(value->text) : value->text, 60)}});
    };
    return {std::move(label), shown(conflict.mine), shown(conflict.theirs)};
}

bool save_or_ask(AppContext& app, DialogHost& dialogs, const Saving& saving,
                 const SaveTerms& terms) {
    const Saved<> saved = saving.attempt(terms);
    if (saved) return true;
    const SaveFailure& failure = saved.error();
    if (!failure.conflicts.empty()) {
        ask_what_to_keep(app, dialogs, saving, terms, failure.conflicts);
    } else if (failure.is_busy) {
        const auto again = [&app, &dialogs, saving, terms] {
            save_or_ask(app, dialogs, saving, terms);
        };
        dialogs.ask({app.say(saving.failure),
                     app.say("conflict.busy"),
                     {{"room.cancel"}, {"conflict.again", again, Emphasis::primary}},
                     inks::wary});
    } else {
        dialogs.show_error(saving.failure, failure.error);
    }
    return false;
}

void export_file(AppContext& app, DialogHost& dialogs, const std::string& name,
                 const Result<std::string>& bytes) {
    if (!bytes) return dialogs.show_error("editing.not_saved", bytes.error());
    const Path wanted = app.data_folder().value_or(Path()) / "exports" / name;
    save_or_ask(app, dialogs, {[&dialogs, wanted, bytes](const SaveTerms& terms) {
                    return add_file(wanted, *bytes, terms).map([&](const Path& file) {
                        dialogs.tell_of_export(file);
                    });
                }});
}

void ask_about_settings(AppContext& app, SettingsFile& file) {
    const std::vector<Conflict> conflicts = file.take_conflicts();
    if (conflicts.empty()) return;
    const Question question = conflict_question(
        app, conflicts, [&](const Conflict& conflict) { return setting_words(app, conflict); },
        [&app, &file, conflicts](Keep kept) {
            file.answer(conflicts, kept, app.drawing.settings);
        });
    app.panel = Panel::question;
    app.question = [&app, question](Time now) {
        if (!draw_question(app, now, question)) app.panel.reset();
    };
}

}  // namespace cardhall::ui
