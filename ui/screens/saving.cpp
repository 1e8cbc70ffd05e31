#include "ui/screens/saving.hpp"

#include "engine/core/json_layout.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall::ui {
namespace {

std::string conflict_line(const Hall& hall, const Conflict& conflict, const ConflictWords& words) {
    const Values values{{"what", words.label}, {"mine", words.mine}, {"theirs", words.theirs}};
    if (conflict.is_deletion()) return hall.say("conflict.deleted", values);
    if (conflict.place.empty()) return hall.say("conflict.whole", values);
    return hall.say(
        words.mine.empty() || words.theirs.empty() ? "conflict.part" : "conflict.values", values);
}

Question conflict_question(const Hall& hall, std::span<const Conflict> conflicts,
                           const std::function<ConflictWords(const Conflict&)>& words,
                           const std::function<void(Keep)>& answer) {
    constexpr std::size_t most = 7;
    std::string text = hall.say("conflict.text") + '\n';
    for (const Conflict& conflict : conflicts.first(std::min(conflicts.size(), most)))
        text += '\n' + conflict_line(hall, conflict, words(conflict));
    if (conflicts.size() > most)
        text += '\n' + hall.easel.catalogue.count("builder.more_faults",
                                                  static_cast<int>(conflicts.size() - most));
    const bool is_deleted = std::ranges::all_of(conflicts, &Conflict::is_deletion);
    if (!is_deleted) text += "\n\n" + hall.say("conflict.rest");
    return {hall.say("conflict.title"),
            text,
            {{is_deleted ? "conflict.save_again" : "conflict.mine", [=] { answer(Keep::mine); }},
             {is_deleted ? "conflict.leave_deleted" : "conflict.theirs",
              [=] { answer(Keep::theirs); }}},
            inks::wary};
}

void ask_what_to_keep(Hall& hall, Foreground& front, const Saving& saving, const SaveTerms& terms,
                      const std::vector<Conflict>& conflicts) {
    const auto answer = [&hall, &front, saving, terms, conflicts](Keep kept) {
        SaveTerms answered = terms;
        for (const Conflict& conflict : conflicts)
            answered.answers.emplace_back(conflict).kept = kept;
        save_or_ask(hall, front, saving, answered);
    };
    Question question = conflict_question(hall, conflicts, saving.words, answer);
    const bool has_two = saving.keep_both && !conflicts.front().is_deletion();
    // An editor of one thing leaves it deleted by not saving.
    if (saving.keep_both && !has_two) question.answers.pop_back();
    if (has_two) question.answers.push_back({"conflict.both", saving.keep_both});
    // A key that is pressed in haste must throw nothing away.
    question.answers.push_back({"room.cancel", {}, Emphasis::primary});
    front.ask(std::move(question));
}

ConflictWords setting_words(const Hall& hall, const Conflict& conflict) {
    const std::string& name = conflict.place.front();
    const std::string key = "settings." + (name == "animation_speed" ? "speed" : name);
    const auto said = [&](const std::string& wanted, const std::string& otherwise) {
        return hall.easel.catalogue.has(wanted) ? hall.say(wanted) : otherwise;
    };
    return conflict_words(hall, conflict, said(key, name),
                          [&](const std::string& word) { return said(key + '.' + word, word); });
}

}  // namespace

ConflictWords conflict_words(const Hall& hall, const Conflict& conflict, std::string label,
                             const std::function<std::string(const std::string&)>& word) {
    const auto shown = [&](const std::optional<Json>& value) -> std::string {
        if (!value || value->kind == Json::Kind::null) return hall.say("conflict.nothing");
        if (value->kind == Json::Kind::boolean)
            return hall.say(value->number != 0 ? "control.yes" : "control.no");
        if (value->kind == Json::Kind::integer) return on_one_line(*value);
        if (value->kind != Json::Kind::string) return "";
        return hall.say("conflict.quoted",
                        {{"text", clean_line(word ? word(value->text) : value->text, 60)}});
    };
    return {std::move(label), shown(conflict.mine), shown(conflict.theirs)};
}

bool save_or_ask(Hall& hall, Foreground& front, const Saving& saving, const SaveTerms& terms) {
    const Saved<> saved = saving.attempt(terms);
    if (saved) return true;
    const SaveFailure& failure = saved.error();
    if (!failure.conflicts.empty()) {
        ask_what_to_keep(hall, front, saving, terms, failure.conflicts);
    } else if (failure.is_busy) {
        const auto again = [&hall, &front, saving, terms] {
            save_or_ask(hall, front, saving, terms);
        };
        front.ask({hall.say(saving.failure),
                   hall.say("conflict.busy"),
                   {{"room.cancel"}, {"conflict.again", again, Emphasis::primary}},
                   inks::wary});
    } else {
        front.complain(saving.failure, failure.error);
    }
    return false;
}

void export_file(Hall& hall, Foreground& front, const std::string& name,
                 const Result<std::string>& bytes) {
    if (!bytes) return front.complain("editing.not_saved", bytes.error());
    const Path wanted = hall.data_folder().value_or(Path()) / "exports" / name;
    save_or_ask(hall, front, {[&front, wanted, bytes](const SaveTerms& terms) {
                    return add_file(wanted, *bytes, terms).map([&](const Path& file) {
                        front.tell_of_export(file);
                    });
                }});
}

void ask_about_settings(Hall& hall, SettingsFile& file) {
    const std::vector<Conflict> conflicts = file.take_conflicts();
    if (conflicts.empty()) return;
    const Question question = conflict_question(
        hall, conflicts, [&](const Conflict& conflict) { return setting_words(hall, conflict); },
        [&hall, &file, conflicts](Keep kept) {
            file.answer(conflicts, kept, hall.easel.settings);
        });
    hall.panel = Panel::question;
    hall.question = [&hall, question](Time now) {
        if (!draw_question(hall, now, question)) hall.panel.reset();
    };
}

}  // namespace cardhall::ui
