#include "ui/screens/workshop/packs_pane.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/duel/cards/pack_switches.hpp"
#include "engine/duel/design/card_import.hpp"
#include "engine/duel/design/card_sheet.hpp"
#include "engine/duel/design/pack_files.hpp"

namespace cardhall::ui::workshop {
namespace {

/// The first few, each on its own line, with no path longer than it must be.
std::string listed_problems(const Hall& hall, std::span<const Error> problems, const Path& folder) {
    constexpr std::size_t most = 8;
    const std::string start = (folder / "").string();
    std::string text;
    for (const Error& problem : problems.first(std::min(problems.size(), most)))
        text += problem.text.substr(problem.text.starts_with(start) ? start.size() : 0) + '\n';
    if (problems.size() > most)
        text += hall.easel.catalogue.count("builder.more_faults",
                                           static_cast<int>(problems.size() - most));
    return text;
}

}  // namespace

void PacksPane::take_cards() {
    sizes_.clear();
    for (const duel::Definition& card : std::span(hall_.library->pool->cards).subspan(1))
        ++sizes_[std::string(duel::pack_of(card.id))];
    if (hall_.library->find_pack(picked_) == nullptr) picked_.clear();
}

void PacksPane::draw(Sheet& sheet, Rect area) {
    const std::shared_ptr<const duel::Library> library = hall_.library;
    const duel::LoadedPack* picked = library->find_pack(picked_);
    write_line(hall_, hall_.say("packs.packs"), cut_top(area, 26, 6).inset(3),
               {16, colours::gold, Align::start, true});
    write_text(hall_, hall_.say("workshop.drop"), cut_bottom(area, 54, 6).inset(2),
               {12, inks::faint});
    Rect row = cut_bottom(area, 36, 6);
    if (sheet.button("workshop.import", cut_left(row, (row.width - 6) / 2, 6)))
        pick_file(
            hall_, front_,
            {hall_.say("workshop.import"),
             {"cardpack", "csv", "tsv", "json"},
             [this](const Path& path) {
                 bring_in({path, design::is_pack_file(path) ? FileKind::pack : FileKind::cards});
             }});
    if (sheet.button("workshop.export", row, plain_if(picked != nullptr)))
        open_exports(*picked, row);
    for (const auto& [index, rect] :
         sheet.rows("workshop.packs", area, 58, library->packs.size(), offset_))
        draw_pack(sheet, library->packs[index], rect);
}

void PacksPane::draw_pack(Sheet& sheet, const duel::LoadedPack& pack, Rect rect) {
    const Catalogue& catalogue = hall_.easel.catalogue;
    const std::string id = "pack." + pack.id;
    const bool is_on = pack.standing != duel::PackStanding::off;
    const bool is_picked = picked_ == pack.id;
    const Sheet::Touch touch = sheet.area(id, rect);
    if (touch.is_clicked) picked_ = is_picked ? "" : pack.id;
    Rect row = draw_row(hall_, rect, is_picked || touch.is_hovered);
    if (is_picked)
        hall_.easel.canvas.stroke(Rect{rect.x, rect.y, rect.width, row.height}, 7, 1.5F,
                                  colours::gold);
    if (!pack.is_built_in && sheet.chip(id + ".switch", with_height(cut_right(row, 52, 6), 30),
                                        hall_.say(is_on ? "settings.on" : "settings.off"), is_on)) {
        const auto attempt = [this, name = pack.id, is_on](const SaveTerms& terms) {
            return duel::switch_pack(data(), name, !is_on, terms).map(hall_.reload);
        };
        save_or_ask(hall_, front_, {attempt, "editing.not_done"});
    }
    row = with_height(row, 44);
    write_line(hall_, pack.id, cut_top(row, 23),
               {16, is_on ? colours::ivory : inks::faint, Align::start, true});
    if (pack.problems.empty()) {
        const auto size = sizes_.find(pack.id);
        std::string facts =
            is_on ? catalogue.count("packs.pack.cards", size != sizes_.end() ? size->second : 0)
                  : hall_.say("workshop.off");
        if (pack.is_built_in)
            add_to_list(catalogue, facts, hall_.say("workshop.built_in"), "room.dot");
        return write_line(hall_, facts, row, {13, inks::faint});
    }
    const Sheet::Touch asked = sheet.area(id + ".problems", row);
    write_line(hall_, catalogue.count("workshop.problems", static_cast<int>(pack.problems.size())),
               row, {13, asked.is_hovered ? inks::heading : inks::alarm, Align::start, true});
    if (asked.is_clicked) show_problems(pack);
}

void PacksPane::show_problems(const duel::LoadedPack& pack) {
    const bool is_held_back = pack.standing == duel::PackStanding::held_back;
    Question question{pack.id,
                      hall_.say(is_held_back ? "workshop.held_back" : "workshop.set_aside") +
                          "\n\n" + listed_problems(hall_, pack.problems, pack.path),
                      {{"control.close", {}, Emphasis::primary}},
                      inks::wary,
                      Align::start};
    Picking faulty{hall_.say("workshop.mend")};
    for (const design::StoredCard& stored : design::stored_cards(duel::read_pack(pack.path))) {
        const std::string id = text_in(stored.json, "id");
        if (duel::CardId card{};
            !is_held_back && hall_.library->pool->find(pack.id + '/' + id, card))
            continue;
        faulty.choices.push_back(
            {id, id, [this, json = stored.json, name = pack.id] {
                 hall_.visit = editor_screen(hall_, {design::Graph(json), name, true});
             }});
    }
    if (!faulty.choices.empty() && !pack.is_built_in)
        question.answers.insert(question.answers.begin(), {"workshop.mend", [this, faulty] {
                                                               front_.open(picker(hall_, faulty));
                                                           }});
    front_.ask(std::move(question));
}

void PacksPane::open_exports(const duel::LoadedPack& pack, Rect beside) {
    const auto as_pack = [this, id = pack.id, path = pack.path] {
        export_file(hall_, front_, id + std::string(design::pack_file_extension),
                    design::pack_file_bytes(path));
    };
    const auto as_sheet = [this, id = pack.id, path = pack.path] {
        const duel::Pack read = duel::read_pack(path);
        if (!read.problems.empty())
            return front_.complain("editing.not_saved", read.problems.front());
        export_file(hall_, front_, id + ".csv",
                    write_card_sheet(design::stored_cards(read), *hall_.library->pool));
    };
    Picking picking{pack.id, {{"csv", hall_.say("workshop.export.csv"), as_sheet}}, beside};
    if (!pack.is_built_in)
        picking.choices.insert(picking.choices.begin(),
                               {"pack", hall_.say("workshop.export.pack"), as_pack});
    picking.width = 340;
    front_.open(picker(hall_, std::move(picking)));
}

void PacksPane::bring_in(const DroppedFile& file) {
    if (file.kind == FileKind::pack) return offer_to_install(file.path);
    const duel::LoadedPack* picked = hall_.library->find_pack(picked_);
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
        hall_.reload();
        return news.map([&](const std::string& text) {
            picked_ = pack;
            toast_.show(text);
        });
    };
    save_or_ask(hall_, front_, {attempt, "workshop.not_imported", card_words(hall_, pack)});
}

void PacksPane::offer_to_install(const Path& file) {
    Result<duel::BundledPack> opened = design::open_pack_file(file);
    if (!opened) return front_.complain("workshop.not_imported", opened.error());
    const auto pack = std::make_shared<const duel::BundledPack>(std::move(*opened));
    const std::string& id = pack->bundle.id;
    const std::string cards =
        hall_.easel.catalogue.count("packs.pack.cards", static_cast<int>(pack->cards));
    const auto install = [this, pack, cards] {
        finish(pack->bundle.id, [=, this](const SaveTerms& terms) {
            return design::install_pack(pack->bundle, *hall_.library, data(), terms)
                .map([&](const std::optional<Path>& kept) {
                    return hall_.say(kept ? "workshop.installed.replacing" : "workshop.installed",
                                     {{"pack", pack->bundle.id}, {"cards", cards}});
                });
        });
    };
    const duel::LoadedPack* known = hall_.library->find_pack(id);
    if (known == nullptr || known->is_built_in) return install();
    front_.ask({hall_.say("workshop.replacing"),
                hall_.say("workshop.replacing.text", {{"pack", id}, {"cards", cards}}),
                {{"room.cancel"}, {"workshop.replace", install, Emphasis::primary}}});
}

void PacksPane::offer_to_import(const Path& file, const std::string& pack,
                                const std::string& encoding) {
    const auto plan = std::make_shared<design::Import>(
        design::plan_import({file, pack, encoding}, *hall_.library, hall_.assets, data()));
    const auto choose_encoding = [=, this] {
        front_.open(encoding_picker(hall_, plan->encoding, [=, this](const std::string& name) {
            offer_to_import(file, pack, name);
        }));
    };
    if (!plan->encoding.is_sure) return choose_encoding();
    const bool is_detected = !plan->encoding.choices.empty();
    const auto ask = [&](Question question) {
        if (is_detected)
            question.answers.insert(question.answers.end() - 1,
                                    {"workshop.other_encoding", choose_encoding});
        front_.ask(std::move(question));
    };
    const auto choose_pack = [=, this] {
        front_.open(
            picker(hall_, pack_choices(hall_, pack, {}, [=, this](const std::string& other) {
                       offer_to_import(file, other, encoding);
                   })));
    };
    if (!plan->problems.empty())
        return ask(
            {hall_.say("workshop.not_imported"),
             listed_problems(hall_, plan->problems, file.parent_path()),
             {{"workshop.other_pack", choose_pack}, {"control.close", {}, Emphasis::primary}},
             inks::alarm,
             Align::start});
    const std::string cards =
        hall_.easel.catalogue.count("packs.pack.cards", static_cast<int>(plan->edit.cards.size()));
    std::string text = hall_.say("workshop.importing.text", {{"cards", cards}, {"pack", pack}});
    if (plan->replaced > 0)
        text += '\n' + hall_.easel.catalogue.count("workshop.importing.replaced",
                                                   static_cast<int>(plan->replaced));
    if (is_detected)
        text +=
            '\n' + hall_.say("workshop.importing.encoding",
                             {{"encoding", hall_.say("workshop.encoding." + plan->encoding.name)},
                              {"sample", plan->encoding.choices.front().sample}});
    if (!plan->losses.empty())
        text += '\n' + hall_.easel.catalogue.count("workshop.importing.lost",
                                                   static_cast<int>(plan->losses.size()));
    for (const std::string& remark : plan->remarks) text += '\n' + remark;
    const auto import = [=, this] {
        finish(pack, [=, this](const SaveTerms& terms) {
            return design::carry_out(*plan, terms).map([&] {
                return hall_.say("workshop.imported", {{"pack", pack}, {"cards", cards}});
            });
        });
    };
    ask({hall_.say("workshop.importing"),
         text,
         {{"room.cancel"},
          {"workshop.other_pack", choose_pack},
          {"workshop.import.confirm", import, Emphasis::primary}}});
}

}  // namespace cardhall::ui::workshop
