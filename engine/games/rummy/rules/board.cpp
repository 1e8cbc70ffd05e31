#include "engine/games/rummy/rules/view.hpp"
#include "engine/games/standard/edits.hpp"

namespace cardhall::rummy {
namespace {

using standard::Holding;

bool is_card_count(int amount) {
    return amount >= 0 && amount <= static_cast<int>(standard::deck_size);
}

void clear_for_deal(Board& board, const Event& event) {
    if (event.seats == 0 || event.seats > max_seats) return;
    board = {.circle = std::move(board.circle), .stock = standard::deck_size};
    board.circle.deal = event.amount;
    board.circle.seats.resize(event.seats);
    for (Holding& holding : board.circle.seats) {
        holding.count = 0;
        holding.shown = {};
    }
}

/// False, with nothing done, if the stock has too few.
bool move_from_stock(Board& board, Holding& holding, int count, CardSet seen) {
    if (count < 0 || count > board.stock) return false;
    board.stock = static_cast<std::uint8_t>(board.stock - count);
    holding.count = static_cast<std::uint8_t>(holding.count + count);
    holding.shown |= seen;
    return true;
}

/// False, with nothing done, if the hand has too few.
bool give_up(Holding& holding, CardSet cards) {
    if (cards.empty() || cards.size() > holding.count) return false;
    holding.count = static_cast<std::uint8_t>(holding.count - cards.size());
    holding.shown -= cards;
    return true;
}

void take_top_discard(Board& board, Holding& holding, CardSet cards) {
    if (board.discards.empty() || cards != CardSet{board.discards.back()}) return;
    board.taken = board.discards.back();
    board.has_drawn = true;
    board.discards.pop_back();
    ++holding.count;
    holding.shown |= cards;
}

void close_turn(Board& board) {
    board.has_drawn = false;
    board.taken.reset();
}

void advance_seat(Board& board, Seat seat, const Event& event) {
    // Far above any real score, and low enough that a sum cannot overflow.
    constexpr int most_points = 1'000'000;
    Holding& holding = board.circle.seats[index_of(seat)];
    switch (event.kind) {
        case EventKind::dealt: move_from_stock(board, holding, event.amount, event.cards); break;
        case EventKind::turn:
            board.circle.active = seat;
            close_turn(board);
            break;
        case EventKind::drew:
            if (move_from_stock(board, holding, 1, event.cards)) board.has_drawn = true;
            break;
        case EventKind::took: take_top_discard(board, holding, event.cards); break;
        case EventKind::melded:
            if (give_up(holding, event.cards)) board.melds.push_back({seat, event.cards});
            break;
        case EventKind::laid_off:
            if (event.meld < board.melds.size() && give_up(holding, event.cards)) {
                board.melds[event.meld].cards |= event.cards;
            }
            break;
        case EventKind::discarded:
            if (event.cards.size() == 1 && give_up(holding, event.cards)) {
                board.discards.push_back(*event.cards.begin());
            }
            break;
        case EventKind::revealed:
            if (event.cards.size() == holding.count) holding.shown = event.cards;
            break;
        case EventKind::scored:
            if (event.amount < 0 || event.amount > most_points - holding.score) break;
            holding.score += event.amount;
            board.circle.sheet.push_back({seat, event.amount});
            break;
        case EventKind::conceded:
            board.stock = static_cast<std::uint8_t>(board.stock + holding.count);
            holding = {.score = holding.score, .has_conceded = true};
            break;
        default: break;
    }
}

void follow_edit(Board& board, const Board& edited) {
    const auto has_owner = [&](const Meld& meld) {
        return index_of(meld.owner) < board.circle.seats.size();
    };
    if (standard::has_same_seats(edited.circle, board.circle) &&
        std::ranges::all_of(edited.melds, has_owner))
        board = edited;
}

}  // namespace

void Board::advance(const Event& event) {
    if (event.board) return follow_edit(*this, *event.board);
    if (event.seat) {
        if (index_of(*event.seat) < circle.seats.size()) advance_seat(*this, *event.seat, event);
        return;
    }
    switch (event.kind) {
        case EventKind::deal: clear_for_deal(*this, event); break;
        case EventKind::turned_up:
            if (stock == 0 || event.cards.size() != 1) break;
            --stock;
            discards.push_back(*event.cards.begin());
            break;
        case EventKind::restocked:
            if (discards.empty() || !is_card_count(event.amount)) break;
            stock = static_cast<std::uint8_t>(event.amount);
            discards.erase(discards.begin(), discards.end() - 1);
            break;
        case EventKind::scored: circle.sheet.emplace_back(); break;
        case EventKind::ended: close_turn(*this); break;
        default: break;
    }
}

}  // namespace cardhall::rummy
