#include "tests/tools/training/network_learner.hpp"

#include <cmath>

namespace cardhall::test {

using namespace duel;
using Eigen::Index;

namespace {

constexpr std::size_t positions_in_a_step = 1024;
constexpr std::size_t values_of_a_total = highest_value + 1;
constexpr Index pairs_in_a_block = Network::block_size / 2;

void for_each_total(const Positions::Position& position, auto&& visit) {
    for (const Total total : IndexSet<Total>::where_above(position.totals, 0))
        visit(index_of(total) * values_of_a_total +
              static_cast<std::size_t>(position.totals[index_of(total)]));
}

float share_of_a_card(std::span<const std::size_t> list) {
    return Network::cards_in_a_list / static_cast<float>(list.size());
}

}  // namespace

NetworkLearner::Layers::Layers(Network::Shape shape, float* next)
    : start(next_weights(next, shape.width(), 1)),
      totals(next_weights(next, shape.width(), total_input_count())),
      cards(next_weights(next, shape.card_units, card_input_count())),
      roles(next_weights(next, shape.width(), shape.card_vectors())),
      heads([&] {
          const auto head = [&] {
              return Head{next_weights(next, shape.width() / 2, shape.head_units),
                          next_weights(next, shape.head_units, 1),
                          next_weights(next, shape.head_units, 1)};
          };
          return std::array{head(), head()};
      }()) {}

void NetworkLearner::SharedVectors::reset(Index size, std::size_t count) {
    places_.assign(count, -1);
    used_.clear();
    if (values_.cols() >= static_cast<Index>(count)) return;
    values_.resize(size, static_cast<Index>(count));
    gradients_.resizeLike(values_);
}

bool NetworkLearner::SharedVectors::use(std::size_t index) {
    if (places_[index] >= 0) return false;
    places_[index] = static_cast<Index>(used_.size());
    used_.push_back(index);
    value(index).setZero();
    gradient(index).setZero();
    return true;
}

NetworkLearner::NetworkLearner(Network::Shape shape)
    : shape_(shape),
      adam_(shape.weight_count()),
      layers_(shape, adam_.weights.data()),
      gradients_(shape, adam_.gradients.data()) {
    total_inputs_.reserve(2 * totals_of_a_side * values_of_a_total);
    for (std::size_t row = 0; row < 2 * totals_of_a_side * values_of_a_total; ++row)
        total_inputs_.push_back(inputs_of(static_cast<Total>(row / values_of_a_total),
                                          static_cast<int>(row % values_of_a_total)));
    // A trait that no card has had must count for nothing, so the traits start at 0.
    Weights present(layers_.cards.data(), layers_.cards.rows(),
                    static_cast<Index>(card_input_count() - 2 * trait_count()));
    scatter(present, 0.2F, random_);
    scatter(layers_.roles, 0.04F, random_);
    layers_.start.setConstant(0.8F);
    for (Head& head : layers_.heads) {
        scatter(head.weights, 1.2F / std::sqrt(static_cast<float>(head.weights.rows())), random_);
        scatter(head.outputs, 0.3F, random_);
        head.biases.setConstant(0.2F);
    }
}

void NetworkLearner::take(std::span<const std::int16_t> stored) {
    adam_.take_whole_weights(stored.subspan(std::min(stored.size(), Network::Shape::numbers)));
}

std::vector<std::int16_t> NetworkLearner::stored() const {
    std::vector<std::int16_t> whole{
        static_cast<std::int16_t>(shape_.card_units), static_cast<std::int16_t>(shape_.blocks),
        static_cast<std::int16_t>(shape_.head_units), static_cast<std::int16_t>(shape_.lists)};
    adam_.add_whole_weights(whole);
    return whole;
}

float NetworkLearner::learn(const Positions& positions, float rate) {
    std::vector<const Positions::Position*> order;
    order.reserve(positions.all.size());
    for (const Positions::Position& position : positions.all) order.push_back(&position);
    for (std::size_t left = order.size(); left > 1; --left)
        std::swap(order[left - 1], order[random_.below(left)]);
    roles_.clear();
    for (const Positions::Look& look : positions.looks) roles_.push_back(look.role);

    float errors = 0;
    const std::size_t steps = std::max<std::size_t>(order.size() / positions_in_a_step, 1);
    for (std::size_t step = 0; step < steps; ++step) {
        const auto batch =
            std::span(order).subspan(step * (order.size() / steps), order.size() / steps);
        totals_.reset(layers_.totals.rows(), total_inputs_.size());
        printed_.reset(layers_.cards.rows(), positions.printed.size());
        looks_.reset(layers_.cards.rows(), positions.looks.size());
        lists_.reset(layers_.cards.rows(), positions.lists.size());
        const auto others = std::ranges::partition(batch, &Positions::Position::is_own_turn);
        errors += add_gradients(positions, batch.last(others.size()));
        errors += add_gradients(positions, batch.first(batch.size() - others.size()));
        pass_back_shared(positions);
        adam_.descend(rate);
    }
    return std::sqrt(errors / static_cast<float>(order.size()));
}

float NetworkLearner::add_gradients(const Positions& positions, Batch batch) {
    // Few enough that their columns stay in the processor's cache.
    constexpr std::size_t at_once = 128;
    float errors = 0;
    for (; !batch.empty(); batch = batch.subspan(std::min(at_once, batch.size()))) {
        const Batch some = batch.first(std::min(at_once, batch.size()));
        add_up(positions, some);
        errors += judge(some);
        pass_back(some);
    }
    return errors;
}

void NetworkLearner::use_printed(const Positions& positions, std::size_t index) {
    if (printed_.use(index))
        add_terms(layers_.cards, positions.printed[index], printed_.value(index));
}

void NetworkLearner::use_list(const Positions& positions, std::size_t index) {
    if (!lists_.use(index)) return;
    for (const std::size_t card : positions.lists[index]) {
        use_printed(positions, card);
        lists_.value(index) += printed_.value(card).cwiseMax(0);
    }
    lists_.value(index) *= share_of_a_card(positions.lists[index]);
}

void NetworkLearner::add_up(const Positions& positions, Batch batch) {
    cards_by_role_.setZero(layers_.roles.cols(), std::ssize(batch));
    sums_ = layers_.start.replicate(1, std::ssize(batch));
    for (Index column = 0; const Positions::Position* position : batch) {
        for_each_total(*position, [&](std::size_t row) {
            if (totals_.use(row)) add_terms(layers_.totals, total_inputs_[row], totals_.value(row));
            add_to(sums_.col(column), totals_.value(row));
        });
        for (const std::size_t index : position->looks) {
            if (looks_.use(index)) {
                const Positions::Look& look = positions.looks[index];
                use_printed(positions, look.printed);
                add_terms(layers_.cards, look.present, looks_.value(index));
                looks_.value(index) =
                    (looks_.value(index) + printed_.value(look.printed)).cwiseMax(0);
            }
            add_to(role_part(column, index), looks_.value(index));
        }
        for (std::size_t list = 0; list < shape_.lists; ++list) {
            use_list(positions, position->lists[list]);
            list_part(column, list) = lists_.value(position->lists[list]);
        }
        ++column;
    }
    sums_.noalias() += layers_.roles * cards_by_role_;
    sums_ = sums_.cwiseMax(0).cwiseMin(Network::ceiling);
}

/// Leaves the gradients of the sums in `back_`.
float NetworkLearner::judge(Batch batch) {
    const Head& head = layers_.heads[batch[0]->is_own_turn() ? 1 : 0];
    Head& gradients = gradients_.heads[batch[0]->is_own_turn() ? 1 : 0];
    const Index columns = std::ssize(batch);
    const Index blocks = columns * static_cast<Index>(shape_.blocks);
    const Weights units(sums_.data(), 2 * pairs_in_a_block, blocks);
    products_.resize(head.weights.rows(), columns);
    Weights pairs(products_.data(), pairs_in_a_block, blocks);
    pairs = units.topRows<pairs_in_a_block>().cwiseProduct(units.bottomRows<pairs_in_a_block>());

    Eigen::MatrixXf hidden = head.weights.transpose() * products_;
    hidden = (hidden.colwise() + head.biases.col(0)).cwiseMax(0);
    Eigen::RowVectorXf errors = head.outputs.col(0).transpose() * hidden;
    for (Index column = 0; const Positions::Position* position : batch) {
        errors[column] = 1 / (1 + std::exp(-errors[column])) - position->chance;
        ++column;
    }

    gradients.outputs.col(0).noalias() += hidden * errors.transpose();
    hidden = (hidden.array() > 0).select(head.outputs.col(0) * errors, 0);
    gradients.biases.col(0) += hidden.rowwise().sum();
    gradients.weights.noalias() += products_ * hidden.transpose();
    products_.noalias() = head.weights * hidden;
    back_.resizeLike(sums_);
    Weights back(back_.data(), 2 * pairs_in_a_block, blocks);
    back.topRows<pairs_in_a_block>() = pairs.cwiseProduct(units.bottomRows<pairs_in_a_block>());
    back.bottomRows<pairs_in_a_block>() = pairs.cwiseProduct(units.topRows<pairs_in_a_block>());
    back_.array() *= (sums_.array() * (Network::ceiling - sums_.array()) * 1e20F).min(1);
    return errors.squaredNorm();
}

void NetworkLearner::pass_back(Batch batch) {
    gradients_.start.col(0) += back_.rowwise().sum();
    gradients_.roles.noalias() += back_ * cards_by_role_.transpose();
    cards_by_role_.noalias() = layers_.roles.transpose() * back_;
    for (Index column = 0; const Positions::Position* position : batch) {
        for_each_total(*position,
                       [&](std::size_t row) { add_to(totals_.gradient(row), back_.col(column)); });
        for (const std::size_t index : position->looks)
            add_to(looks_.gradient(index), role_part(column, index));
        for (std::size_t list = 0; list < shape_.lists; ++list)
            add_to(lists_.gradient(position->lists[list]), list_part(column, list));
        ++column;
    }
}

void NetworkLearner::pass_back_shared(const Positions& positions) {
    for (const std::size_t row : totals_.used())
        add_to_terms(gradients_.totals, total_inputs_[row], totals_.gradient(row));
    for (const std::size_t index : looks_.used()) {
        const Positions::Look& look = positions.looks[index];
        auto gradient = looks_.gradient(index);
        gradient.array() *= (looks_.value(index).array() * 1e20F).min(1);
        add_to(printed_.gradient(look.printed), gradient);
        add_to_terms(gradients_.cards, look.present, gradient);
    }
    for (const std::size_t index : lists_.used()) {
        lists_.gradient(index) *= share_of_a_card(positions.lists[index]);
        for (const std::size_t card : positions.lists[index])
            printed_.gradient(card).array() += lists_.gradient(index).array() *
                                               (printed_.value(card).array() * 1e20F).max(0).min(1);
    }
    for (const std::size_t index : printed_.used())
        add_to_terms(gradients_.cards, positions.printed[index], printed_.gradient(index));
}

}  // namespace cardhall::test
