#include "ui/screens/common/picker.hpp"

#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui {
namespace {

constexpr float choice_height = 30;
constexpr std::size_t most_choices_shown = 14;
constexpr std::size_t most_choices_unsearched = 12;

class Picker final : public Dialog {
public:
    Picker(AppContext& app, PickList pick_list) : app_(app), pick_list_(std::move(pick_list)) {
        for (const Choice& one : pick_list_.choices)
            words_.push_back(fold_name(one.label + one.note + one.other_words));
        apply_search();
    }

    bool draw(Time now) override {
        Canvas& canvas = app_.drawing.canvas;
        draw_veil(canvas, 0.3F);
        Widgets widgets(app_, now);
        app_.widget_state.add_popup();
        const Rect frame = place();
        if (widgets.area("picker.outside", table_area, WidgetState::Use::surface).is_clicked)
            return false;
        widgets.area("picker.frame", frame, WidgetState::Use::surface);
        canvas.glow(frame, 10, 16, colours::black.faded(0.7F));
        draw_panel(canvas, frame, 1);
        Rect rest = frame.inset(10);
        write_line(app_, pick_list_.heading, cut_top(rest, 22, 6).inset(2),
                   {14, colours::gold, Align::start, true});
        Rect foot = takes_several() ? cut_bottom(rest, choice_height, 6) : Rect{};
        Choice* picked = has_field() && draw_field(widgets, cut_top(rest, 34, 6)) && !shown_.empty()
                             ? shown_.front()
                             : nullptr;
        if (shown_.empty())
            write_line(app_, app_.say("picker.nothing"), cut_top(rest, 30),
                       {14, inks::faint, Align::centre});
        for (const auto& [index, rect] :
             widgets.rows("picker.list", rest, choice_height, shown_.size(), offset_)) {
            if (draw_choice(widgets, *shown_[index], rect)) picked = shown_[index];
        }
        if (takes_several()) {
            if (widgets.button("picker.done", cut_right(foot, 84, 6))) return false;
            write_line(app_, app_.say("picker.several"), foot.inset(2), {13, inks::faint});
        }
        if (picked == nullptr) return true;
        picked->is_ticked = !picked->is_ticked;
        picked->act();
        return picked->toggles;
    }

private:
    [[nodiscard]] bool has_field() const {
        return pick_list_.from_typed || pick_list_.choices.size() > most_choices_unsearched;
    }

    [[nodiscard]] bool takes_several() const {
        return std::ranges::any_of(pick_list_.choices, &Choice::toggles);
    }

    /// Under what opened it, or else over that. It keeps its size during a search.
    [[nodiscard]] Rect place() const {
        const std::size_t rows =
            std::clamp<std::size_t>(pick_list_.choices.size(), 1, most_choices_shown);
        const Size size{pick_list_.width, 49 + (has_field() ? 40.F : 0.F) +
                                              (takes_several() ? choice_height + 6 : 0.F) +
                                              choice_height * static_cast<float>(rows)};
        const Rect& beside = pick_list_.beside;
        if (beside == Rect{}) return Rect::around(table_area.centre(), size);
        const Rect bounds = table_area.inset(8);
        Point corner{beside.x, beside.bottom() + 4};
        if (corner.y + size.height > bounds.bottom()) corner.y = beside.y - 4 - size.height;
        if (corner.y < bounds.y) {
            const bool fits_right = beside.right() + 6 + size.width < bounds.right();
            corner = {fits_right ? beside.right() + 6 : beside.x - 6 - size.width,
                      beside.centre().y - size.height / 2};
        }
        return {std::round(std::clamp(corner.x, bounds.x, bounds.right() - size.width)),
                std::round(std::clamp(corner.y, bounds.y, bounds.bottom() - size.height)),
                size.width, size.height};
    }

    bool draw_field(Widgets& widgets, Rect rect) {
        const std::string before = typed_;
        const std::string hint =
            pick_list_.hint.empty() ? app_.say("picker.search") : pick_list_.hint;
        const bool is_entered =
            widgets.field("picker.search", rect, typed_, 400, std::exchange(is_new_, false),
                          {.hint = hint, .keeps_hint = true});
        if (typed_ != before) apply_search();
        return is_entered;
    }

    /// Those whose labels start with the words come first, and a number before those.
    void apply_search() {
        const std::string wanted = fold_name(typed_);
        shown_.clear();
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (words_[i].find(wanted) != std::string::npos)
                shown_.push_back(&pick_list_.choices[i]);
        }
        if (!wanted.empty())
            std::ranges::stable_sort(shown_, {}, [&](const Choice* one) {
                const std::string& words =
                    words_[static_cast<std::size_t>(one - pick_list_.choices.data())];
                return words.starts_with(wanted) ? one->label.size() : SIZE_MAX;
            });
        own_ =
            pick_list_.from_typed && !typed_.empty() ? pick_list_.from_typed(typed_) : std::nullopt;
        if (own_ && whole_number_in(typed_)) shown_.clear();
        if (own_) shown_.push_back(&*own_);
        offset_ = 0;
    }

    bool draw_choice(Widgets& widgets, const Choice& choice, Rect rect) {
        const Widgets::Touch touch = widgets.area("pick." + choice.id, rect);
        Rect row = draw_row(app_, rect,
                            touch.is_hovered || (!typed_.empty() && &choice == shown_.front()));
        Canvas& canvas = app_.drawing.canvas;
        if (choice.toggles) {
            const Rect box = Rect::around(cut_left(row, 18, 8).centre(), {18, 18});
            canvas.stroke(box, 3, 1.5F, choice.is_ticked ? inks::fine : inks::faint);
            if (choice.is_ticked) canvas.glyph("check-mark", box.centre(), 13, inks::fine);
        } else if (choice.is_ticked) {
            canvas.glyph("check-mark", cut_right(row, 16, 6).centre(), 15, inks::fine);
        }
        if (!choice.note.empty())
            write_line(app_, choice.note, cut_right(row, std::round(pick_list_.width * 0.32F), 6),
                       {12, inks::faint, Align::end});
        write_line(app_, choice.label, row, {14});
        return touch.is_clicked;
    }

    AppContext& app_;
    PickList pick_list_;
    std::vector<std::string> words_;  ///< of each choice, folded
    std::string typed_;
    std::optional<Choice> own_;  ///< what is typed
    std::vector<Choice*> shown_;
    float offset_ = 0;
    bool is_new_ = true;
};

class NameDialog final : public Dialog {
public:
    NameDialog(AppContext& app, std::string heading, std::string key, std::string name,
               std::size_t most, std::function<void(const std::string&)> take)
        : app_(app),
          heading_(std::move(heading)),
          key_(std::move(key)),
          name_(std::move(name)),
          most_(most),
          take_(std::move(take)) {}

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({560, 250});
        Widgets widgets = open_dialog(app_, now, dialog, heading_);
        app_.widget_state.add_popup();
        const bool is_entered = widgets.field("naming.name", with_height(dialog.body, 44), name_,
                                              most_, std::exchange(is_new_, false));
        const std::string name = clean_line(name_, most_);
        if (widgets.button("room.cancel", dialog.button(0, 2))) return false;
        const bool is_pressed =
            widgets.button(key_, dialog.button(1, 2), primary_if(!name.empty()));
        if (name.empty() || (!is_pressed && !is_entered)) return true;
        take_(name);
        return false;
    }

private:
    AppContext& app_;
    std::string heading_;
    std::string key_;
    std::string name_;
    std::size_t most_;
    std::function<void(const std::string&)> take_;
    bool is_new_ = true;
};

void browse(AppContext& app, DialogHost& dialogs, const FileRequest& request, const Path& folder) {
    namespace fs = std::filesystem;
    const auto choice_of = [&app, &dialogs, shared = std::make_shared<FileRequest>(request)](
                               const Path& path, const std::string& label) {
        std::error_code ignored;
        const bool is_folder = fs::is_directory(path, ignored);
        return Choice{label, clean_line(label, 200),
                      [=, &app, &dialogs] {
                          is_folder ? browse(app, dialogs, *shared, path) : shared->take(path);
                      },
                      is_folder ? app.say("picker.folder") : ""};
    };
    std::vector<Choice> choices;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        Choice choice = choice_of(entry->path(), name);
        const bool is_wanted =
            std::ranges::count(request.extensions, fold_name(entry->path().extension().string())) >
            0;
        if (!name.starts_with('.') && (is_wanted || !choice.note.empty()))
            choices.push_back(std::move(choice));
    }
    std::ranges::sort(choices, {}, [](const Choice& one) {
        return std::pair(!one.note.empty(), fold_name(one.label));
    });
    if (folder.has_relative_path()) {
        choices.insert(choices.begin(), choice_of(folder.parent_path(), app.say("picker.up")));
    } else {
        auto next = choices.begin();
        for (const Path& drive : drives()) {
            if (drive != folder) next = choices.insert(next, choice_of(drive, drive.string())) + 1;
        }
    }
    const auto from_typed = [=](std::string typed) -> std::optional<Choice> {
        // A file manager may copy a path in quotes.
        if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"'))
            typed = typed.substr(1, typed.size() - 2);
        const Path path =
            typed.starts_with("~/") ? home_folder() / typed.substr(2) : folder / typed;
        std::error_code ignored;
        if (!Path(typed).has_parent_path() || !fs::exists(path, ignored)) return std::nullopt;
        return choice_of(fs::weakly_canonical(path, ignored), typed);
    };
    dialogs.open(picker(app, {request.heading + app.say("room.dot") + folder.string(),
                              std::move(choices),
                              {},
                              from_typed,
                              app.say("picker.path"),
                              640}));
}

}  // namespace

std::unique_ptr<Dialog> picker(AppContext& app, PickList pick_list) {
    return std::make_unique<Picker>(app, std::move(pick_list));
}

std::unique_ptr<Dialog> encoding_picker(AppContext& app, const TextEncoding& encoding,
                                        const std::function<void(const std::string&)>& take) {
    PickList pick_list{.heading = app.say("workshop.encoding"), .width = 560};
    for (const EncodingChoice& choice : encoding.choices) {
        pick_list.choices.push_back({choice.name, choice.sample,
                                     [take, name = choice.name] { take(name); },
                                     app.say("workshop.encoding." + choice.name)});
    }
    return picker(app, std::move(pick_list));
}

std::unique_ptr<Dialog> name_dialog(AppContext& app, std::string heading, std::string key,
                                    std::string name, std::size_t most_characters,
                                    std::function<void(const std::string&)> take) {
    return std::make_unique<NameDialog>(app, std::move(heading), std::move(key), std::move(name),
                                        most_characters, std::move(take));
}

void pick_file(AppContext& app, DialogHost& dialogs, const FileRequest& request) {
    browse(app, dialogs, request, home_folder());
}

}  // namespace cardhall::ui
