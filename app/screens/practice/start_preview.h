#pragma once

#include "modes/launcher.h"

#include <QLabel>

namespace rightwell {

/// The board that a drill starts on, or one of them if it has many.
class StartPreview : public QLabel {
    Q_OBJECT

public:
    StartPreview(const Settings& settings, Launcher& launcher);

    void setStart(const Replay& start);
    /// For a drill that cannot be started. It keeps its place, so that nothing beside it moves.
    void showNoStart();
    /// The history has changed, and may have other stacks now.
    void forgetOwnStacks() { m_askedFor.reset(); }

private:
    void draw();

    const Settings& m_settings;
    Launcher& m_launcher;
    Replay m_start;
    std::optional<Setup> m_askedFor;
    std::vector<Well> m_ownStacks;
    LatestJob m_lookUp;
};

} // namespace rightwell
