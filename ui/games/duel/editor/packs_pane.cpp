#include "ui/games/duel/editor/packs_pane.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/card_sheet.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "engine/games/duel/packs/pack_switches.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/print/print_screen.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::editor {
namespace {

/// The first few, each on its own line, with no path longer than it must be.
std::string listed_problems(const AppContext& app, std::span<const Error> problems,
                            const Path& folder) {
    constexpr std::size_t most = 8;
    const std::string start = (folder / "").string();
    std::string text;
    for (const Error& problem : problems.first(std::min(problems.size(), most))) {
        const std::string line = app.explain(problem);
        text += line.substr(line.starts_with(start) ? start.size() : 0) + '\n';
    }
    if (problems.size() > most)
        text += app.drawing.catalogue.count("builder.more_faults",
                                            static_cast<int>(problems.size() - most));
    return text;
}

}  // namespace

void PacksPane::take_cards() {
    sizes_.clear();
    const duel::Pool& pool = *own_cards(app_).library->pool;
    for (const duel::CardId card : pool.card_ids())
        ++sizes_[std::string(duel::pack_of(pool[card].id))];
    if (own_cards(app_).library->find_pack(picked_) == nullptr) picked_.clear();
}

void PacksPane::draw(Widgets& widgets, Rect area) {
    const std::shared_ptr<const duel::Library> library = own_cards(app_).library;
    const duel::LoadedPack* picked = library->find_pack(picked_);
    write_line(app_, app_.say("packs.packs"), cut_top(area, 26, 6).inset(3),
               {16, colours::gold, Align::start, true});
    write_text(app_, app_.say("workshop.drop"), cut_bottom(area, 54, 6).inset(2),
               {12, inks::faint});
    if (widgets.button("print.open", cut_bottom(area, 36, 6), plain_if(picked != nullptr)))
        open_printing(*picked);
    Rect row = cut_bottom(area, 36, 6);
    if (widgets.button("workshop.import", cut_left(row, (row.width - 6) / 2, 6)))
        pick_file(app_, dialogs_,
                  {app_.say("workshop.import"),
                   {"cardpack", "csv", "tsv", "json"},
                   [this](const Path& path) {
                       bring_in({path, design::is_pack_file(path) ? duel::FileKind::pack
                                                                  : duel::FileKind::cards});
                   }});
    if (widgets.button("workshop.export", row, plain_if(picked != nullptr)))
        open_exports(*picked, row);
    for (const auto& [index, rect] :
         widgets.rows("workshop.packs", area, 58, library->packs.size(), offset_))
        draw_pack(widgets, library->packs[index], rect);
}

void PacksPane::draw_pack(Widgets& widgets, const duel::LoadedPack& pack, Rect rect) {
    const Catalogue& catalogue = app_.drawing.catalogue;
    const std::string id = "pack." + pack.id;
    const bool is_on = pack.standing != duel::PackStanding::off;
    const bool is_picked = picked_ == pack.id;
    const Widgets::Touch touch = widgets.area(id, rect);
    if (touch.is_clicked) picked_ = is_picked ? "" : pack.id;
    Rect row = draw_row(app_, rect, is_picked || touch.is_hovered);
    if (is_picked) app_.drawing.canvas.stroke(plate_of_row(rect), 7, 1.5F, colours::gold);
    if (!pack.is_built_in &&
        widgets.chip(id + ".switch", with_height(cut_right(row, 52, 6), 30),
                     app_.say(is_on ? "settings.on" : "settings.off"), is_on)) {
        const auto attempt = [this, name = pack.id, is_on](const SaveTerms& terms) {
            return duel::switch_pack(data(), name, !is_on, terms).map([&] {
                own_cards(app_).reload();
            });
        };
        save_or_ask(app_, dialogs_, {attempt, "editing.not_done"});
    }
    row = with_height(row, 44);
    write_line(app_, pack.id, cut_top(row, 23),
               {16, is_on ? colours::ivory : inks::faint, Align::start, true});
    if (pack.problems.empty()) {
        const auto size = sizes_.find(pack.id);
        std::string facts =
            is_on ? catalogue.count("packs.pack.cards", size != sizes_.end() ? size->second : 0)
                  : app_.say("workshop.off");
        if (pack.is_built_in)
            add_to_list(catalogue, facts, app_.say("workshop.built_in"), "room.dot");
        return write_line(app_, facts, row, {13, inks::faint});
    }
    const Widgets::Touch asked = widgets.area(id + ".problems", row);
    write_line(app_, catalogue.count("workshop.problems", static_cast<int>(pack.problems.size())),
               row, {13, asked.is_hovered ? inks::heading : inks::alarm, Align::start, true});
    if (asked.is_clicked) show_problems(pack);
}

void PacksPane::show_problems(const duel::LoadedPack& pack) {
    const bool is_held_back = pack.standing == duel::PackStanding::held_back;
    Question question{pack.id,
                      app_.say(is_held_back ? "workshop.held_back" : "workshop.set_aside") +
                          "\n\n" + listed_problems(app_, pack.problems, pack.path),
                      {{"control.close", {}, Emphasis::primary}},
                      inks::wary,
                      Align::start};
    PickList faulty{app_.say("workshop.mend")};
    for (const design::StoredCard& stored : design::stored_cards(duel::read_pack(pack.path))) {
        const std::string id = text_in(stored.json, "id");
        if (duel::CardId card{};
            !is_held_back && own_cards(app_).library->pool->find(pack.id + '/' + id, card))
            continue;
        faulty.choices.push_back(
            {id, id, [this, json = stored.json, name = pack.id] {
                 app_.pushed = editor_screen(app_, {design::Graph(json), name, true});
             }});
    }
    if (!faulty.choices.empty() && !pack.is_built_in)
        question.answers.insert(question.answers.begin(), {"workshop.mend", [this, faulty] {
                                                               dialogs_.open(picker(app_, faulty));
                                                           }});
    dialogs_.ask(std::move(question));
}

void PacksPane::open_exports(const duel::LoadedPack& pack, Rect beside) {
    const auto as_pack = [this, id = pack.id, path = pack.path] {
        export_file(app_, dialogs_, id + std::string(design::pack_file_extension),
                    design::pack_file_bytes(path));
    };
    const auto as_sheet = [this, id = pack.id, path = pack.path] {
        const duel::Pack read = duel::read_pack(path);
        if (!read.problems.empty())
            return dialogs_.show_error("editing.not_saved", read.problems.front());
        export_file(app_, dialogs_, id + ".csv",
                    write_card_sheet(design::stored_cards(read), *own_cards(app_).library->pool));
    };
    PickList pick_list{pack.id, {{"csv", app_.say("workshop.export.csv"), as_sheet}}, beside};
    if (!pack.is_built_in)
        pick_list.choices.insert(pick_list.choices.begin(),
                                 {"pack", app_.say("workshop.export.pack"), as_pack});
    pick_list.width = 340;
    dialogs_.open(picker(app_, std::move(pick_list)));
}

void PacksPane::open_printing(const duel::LoadedPack& pack) {
    if (pack.standing == duel::PackStanding::off)
        return dialogs_.show_error("print.failed", error_of("error.print.pack_off"));
    print::open_screen(app_, dialogs_, print::run_of_pack(own_cards(app_).library->pool, pack.id),
                       pack.problems.empty() ? "" : "print.pack_has_problems");
}

void PacksPane::bring_in(const duel::DroppedFile& file) {
    if (file.kind == duel::FileKind::pack) return offer_to_install(file.path);
    const duel::LoadedPack* picked = own_cards(app_).library->find_pack(picked_);
    offer_to_import(file.path,
                    picked != nullptr && !picked->is_built_in
                        ? picked_
                        : design::pack_id_for(file.path.stem().string()),
                    "");
}

void PacksPane::finish(const std::string& pack,
                       const std::function<Saved<std::string>(const SaveTerms&)>& bring) {
    const auto attempt = [=, this](const SaveTerms& terms) {
        const Saved<std::string> news = bring(terms);
        own_cards(app_).reload();
        return news.map([&](const std::string& text) {
            picked_ = pack;
            toast_.show(text);
        });
    };
    save_or_ask(app_, dialogs_, {attempt, "workshop.not_imported", card_words(app_, pack)});
}

void PacksPane::offer_to_install(const Path& file) {
    Result<duel::BundledPack> opened = design::open_pack_file(file);
    if (!opened) return dialogs_.show_error("workshop.not_imported", opened.error());
    const auto pack = std::make_shared<const duel::BundledPack>(std::move(*opened));
    const std::string& id = pack->bundle.id;
    const std::string cards =
        app_.drawing.catalogue.count("packs.pack.cards", static_cast<int>(pack->cards));
    const auto install = [this, pack, cards] {
        finish(pack->bundle.id, [=, this](const SaveTerms& terms) {
            return design::install_pack(pack->bundle, *own_cards(app_).library, data(), terms)
                .map([&](const std::optional<Path>& kept) {
                    return app_.say(kept ? "workshop.installed.replacing" : "workshop.installed",
                                    {{"pack", pack->bundle.id}, {"cards", cards}});
                });
        });
    };
    const duel::LoadedPack* known = own_cards(app_).library->find_pack(id);
    if (known == nullptr || known->is_built_in) return install();
    dialogs_.ask({app_.say("workshop.replacing"),
                  app_.say("workshop.replacing.text", {{"pack", id}, {"cards", cards}}),
                  {{"room.cancel"}, {"workshop.replace", install, Emphasis::primary}}});
}

void PacksPane::offer_to_import(const Path& file, const std::string& pack,
                                const std::string& encoding) {
    const auto plan = std::make_shared<design::Import>(
        design::plan_import({file, pack, encoding}, *own_cards(app_).library, app_.assets, data()));
    const auto choose_encoding = [=, this] {
        dialogs_.open(encoding_picker(app_, plan->encoding, [=, this](const std::string& name) {
            offer_to_import(file, pack, name);
        }));
    };
    if (!plan->encoding.is_sure) return choose_encoding();
    const bool is_detected = !plan->encoding.choices.empty();
    const auto ask = [&](Question question) {
        if (is_detected)
            question.answers.insert(question.answers.end() - 1,
                                    {"workshop.other_encoding", choose_encoding});
        dialogs_.ask(std::move(question));
    };
    const auto choose_pack = [=, this] {
        dialogs_.open(
            picker(app_, pack_choices(app_, pack, {}, [=, this](const std::string& other) {
                       offer_to_import(file, other, encoding);
                   })));
    };
    if (!plan->problems.empty())
        return ask(
            {app_.say("workshop.not_imported"),
             listed_problems(app_, plan->problems, file.parent_path()),
             {{"workshop.other_pack", choose_pack}, {"control.close", {}, Emphasis::primary}},
             inks::alarm,
             Align::start});
    const std::string cards =
        app_.drawing.catalogue.count("packs.pack.cards", static_cast<int>(plan->edit.cards.size()));
    std::string text = app_.say("workshop.importing.text", {{"cards", cards}, {"pack", pack}});
    if (plan->replaced > 0)
        text += '\n' + app_.drawing.catalogue.count("workshop.importing.replaced",
                                                    static_cast<int>(plan->replaced));
    if (is_detected)
        text += '\n' + app_.say("workshop.importing.encoding",
                                {{"encoding", app_.say("workshop.encoding." + plan->encoding.name)},
                                 {"sample", plan->encoding.choices.front().sample}});
    if (!plan->losses.empty())
        text += '\n' + app_.drawing.catalogue.count("workshop.importing.lost",
                                                    static_cast<int>(plan->losses.size()));
    for (const Error& remark : plan->remarks) text += '\n' + app_.drawing.catalogue.say(remark);
    const auto import = [=, this] {
        finish(pack, [=, this](const SaveTerms& terms) {
            return design::carry_out(*plan, terms).map([&] {
                return app_.say("workshop.imported", {{"pack", pack}, {"cards", cards}});
            });
        });
    };
    ask({app_.say("workshop.importing"),
         text,
         {{"room.cancel"},
          {"workshop.other_pack", choose_pack},
          {"workshop.import.confirm", import, Emphasis::primary}}});
}

}  // namespace cardhall::ui::editor
