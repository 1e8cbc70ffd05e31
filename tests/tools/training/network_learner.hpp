#pragma once

#include "tests/tools/training/adam.hpp"
#include "tests/tools/training/positions.hpp"

namespace cardhall::test {

/// `duel::Network` in floating point, with its gradients.
class NetworkLearner {
public:
    /// One that knows nothing yet.
    explicit NetworkLearner(duel::Network::Shape shape);

    /// Takes the weights of a network of its shape, as `duel::Network` does.
    void take(std::span<const std::int16_t> stored);
    [[nodiscard]] std::vector<std::int16_t> stored() const;

    /// Goes through the positions once, in a random order. Returns the root of the mean squared
    /// error of its chances.
    float learn(const Positions& positions, float rate);

private:
    using Batch = std::span<const Positions::Position* const>;

    struct Head {
        Weights weights;
        Weights biases;
        Weights outputs;
    };
    /// The parts of a list of weights, in the order of `duel::Network::Shape::weight_count`.
    struct Layers {
        Layers(duel::Network::Shape shape, float* next);
        Weights start;
        Weights totals;
        Weights cards;
        Weights roles;
        std::array<Head, 2> heads;
    };
    /// Vectors that many positions of a batch share, so that each is worked out once.
    class SharedVectors {
    public:
        void reset(Eigen::Index size, std::size_t count);
        /// Returns true if it is the vector's first use, and it is yet to be filled in.
        bool use(std::size_t index);
        [[nodiscard]] auto value(std::size_t index) { return values_.col(places_[index]); }
        [[nodiscard]] auto gradient(std::size_t index) { return gradients_.col(places_[index]); }
        [[nodiscard]] const std::vector<std::size_t>& used() const { return used_; }

    private:
        std::vector<Eigen::Index> places_;
        std::vector<std::size_t> used_;
        Eigen::MatrixXf values_;
        Eigen::MatrixXf gradients_;
    };

    /// A position's column has card units for each role, and then for each list.
    [[nodiscard]] auto part(Eigen::Index column, std::size_t index) {
        const Eigen::Index units = layers_.cards.rows();
        return cards_by_role_.col(column).segment(static_cast<Eigen::Index>(index) * units, units);
    }
    [[nodiscard]] auto role_part(Eigen::Index column, std::size_t look) {
        return part(column, index_of(roles_[look]));
    }
    [[nodiscard]] auto list_part(Eigen::Index column, std::size_t list) {
        return part(column, enum_count<duel::CardRole> + list);
    }
    /// These two work out their vector at its first use in a batch.
    void use_printed(const Positions& positions, std::size_t index);
    void use_list(const Positions& positions, std::size_t index);
    /// All of `batch` must be in the seat's own turn, or all in the other's.
    float add_gradients(const Positions& positions, Batch batch);
    void add_up(const Positions& positions, Batch batch);
    float judge(Batch batch);
    void pass_back(Batch batch);
    void pass_back_shared(const Positions& positions);

    duel::Network::Shape shape_;
    Adam adam_;
    Layers layers_;
    Layers gradients_;
    QuickRandom random_{7};
    std::vector<duel::SparseInput> total_inputs_;  ///< by total and value

    SharedVectors totals_;
    SharedVectors printed_;
    SharedVectors looks_;
    SharedVectors lists_;
    std::vector<duel::CardRole> roles_;  ///< by look
    // A column for each position of a batch.
    Eigen::MatrixXf cards_by_role_;
    Eigen::MatrixXf sums_;
    Eigen::MatrixXf products_;
    Eigen::MatrixXf back_;
};

}  // namespace cardhall::test
