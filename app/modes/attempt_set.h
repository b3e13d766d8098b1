#pragma once

#include "modes/sequence.h"

namespace rightwell {

/// Plays a drill in sets of a fixed number of attempts, with a summary after each set.
class AttemptSet : public Sequence {
    Q_DECLARE_TR_FUNCTIONS(AttemptSet)

public:
    /// `drillKey` finds the earlier attempts in the history.
    AttemptSet(const PlayContext& context, std::shared_ptr<Exercise> drill, std::string drillKey,
               int size)
        : Sequence(context, nullptr), m_drill(std::move(drill)), m_drillKey(std::move(drillKey)),
          m_size(size) {}

    void show(PlayDisplay& display, const LiveGame* game) override;

private:
    std::shared_ptr<Exercise> nextExercise() override;
    void leadOn(Result& result) const override;
    Result summary() const override;
    bool summarisesCauses() const override { return true; }
    std::span<const AttemptOutcome> played() const {
        return std::span(outcomes()).subspan(m_first);
    }
    std::vector<std::optional<bool>> marks() const;
    /// The turning points of the attempts that were lost, those of the commonest cause first.
    std::optional<DebriefCard> debriefOfSet(const std::vector<Death>& deaths) const;
    bool isFull() const { return std::ssize(played()) >= m_size; }

    std::shared_ptr<Exercise> m_drill;
    std::string m_drillKey;
    int m_size;
    std::size_t m_first = 0; ///< This set's first outcome.
    Summary m_before;        ///< Of the same number of attempts just before this set.
};

} // namespace rightwell
