#pragma once

#include "modes/play_display.h"

namespace rightwell {

/// A fixed number of Transition attempts, and what they came to.
class AttemptSet {
    Q_DECLARE_TR_FUNCTIONS(AttemptSet)

public:
    /// `earlier` are the attempts at the same drill so far, oldest first.
    AttemptSet(int size, const Games& earlier);

    int size() const { return m_size; }
    int played() const { return int(m_attempts.size()); }
    bool isFull() const { return played() >= m_size; }

    /// Gives the attempt's number, from 0.
    int add(bool survived, std::int64_t score);
    void setCause(int attempt, Cause cause) { m_attempts[attempt].cause = cause; }
    Verdict summary() const;

private:
    struct Played {
        bool survived = false;
        std::int64_t score = 0;
        Cause cause = Cause::None;
    };

    int m_size;
    std::vector<Played> m_attempts;
    Summary m_before; ///< Of as many attempts, just before these.
};

} // namespace rightwell
