#pragma once

#include <deque>
#include <map>

#include "engine/core/file_change.hpp"
#include "engine/core/json_splicer.hpp"
#include "engine/games/duel/model/world.hpp"

namespace cardhall::duel::design {

[[nodiscard]] bool is_one_file(const Path& pack);

/// A pack's files while it is locked. Only the text of the cards that change is written anew: the
/// rest of a file, and every comment, stays as its author left it.
class OpenPack {
public:
    using Plan = std::function<Saved<>(OpenPack&, FileChange&)>;

    /// Changes every file or none. It refuses a pack with a file that cannot be read. A pack that
    /// is not there is made, as a folder.
    [[nodiscard]] static Saved<> change(const Path& pack, const SaveTerms& terms, const Plan& plan);

    /// Of the cards that it had when it was opened.
    [[nodiscard]] std::vector<std::string> ids() const;
    /// Null if it had none.
    [[nodiscard]] const Json* find(const std::string& id) const;

    /// These four are for a card that it had.
    [[nodiscard]] const Path& file_of(const std::string& id) const;
    /// As it is written, with the comments inside it.
    [[nodiscard]] std::string_view text_of(const std::string& id) const;
    void replace(const Json& card);
    /// At most one can be removed.
    void remove(const std::string& id);

    /// It is written as `text`, if that is given.
    void add(Json card, std::string text = "");

    /// Null if it had none.
    [[nodiscard]] const Json* find(WorldPart part, const std::string& id) const;
    /// In the place of the one whose id is the key of `entry`, or else as a new one.
    void put(WorldPart part, const Json& entry);

private:
    struct OpenFile {
        OpenFile(Path at, std::string decoded, Json parsed)
            : path(std::move(at)), text(std::move(decoded)), json(std::move(parsed)) {}

        Path path;
        std::string text;
        Json json;
        JsonSplicer splicer{text, json};
        bool is_new = false;
    };
    struct CardLocation {
        OpenFile* file;
        const Json* card;
    };
    struct Added {
        Json json;
        std::string text;
    };

    explicit OpenPack(Path path) : path_(std::move(path)) {}

    [[nodiscard]] Result<> read(FileChange& change);
    [[nodiscard]] Result<OpenFile*> file_holding(const std::string& key);
    [[nodiscard]] Result<> append(const std::string& key, const std::vector<Added>& added);
    [[nodiscard]] Result<> write(FileChange& change);

    Path path_;
    std::deque<OpenFile> files_;
    std::map<std::string, CardLocation> locations_;
    std::vector<Added> new_cards_;
    std::map<WorldPart, std::vector<Added>> new_world_;
};

}  // namespace cardhall::duel::design
