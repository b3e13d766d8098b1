#include "screens/practice/start_preview.h"

#include "board/blocks.h"
#include "drills/starting_position.h"
#include "replay/snapshot.h"

namespace rightwell {

StartPreview::StartPreview(const Settings& settings, Launcher& launcher)
    : m_settings(settings), m_launcher(launcher) {
    setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setAccessibleName(tr("The starting board"));
}

void StartPreview::setStart(const Replay& start) {
    m_start = start;
    if (DrillMaterial::isNeededFor(start.setup) &&
        std::exchange(m_askedFor, start.setup) != start.setup) {
        m_lookUp.follow(
            m_launcher.queryMaterials({{.setup = start.setup}}),
            [this](const std::vector<DrillMaterial>& materials) {
                m_ownStacks = materials.front().stacks;
                draw();
            },
            logFailure);
    }
    if (!m_lookUp.isRunning() || !DrillMaterial::isNeededFor(start.setup))
        draw();
}

void StartPreview::showNoStart() {
    m_lookUp.cancel();
    m_askedFor.reset();
    QPixmap blank = pixmap();
    blank.fill(Qt::transparent);
    setPixmap(blank);
    setToolTip({});
}

void StartPreview::draw() {
    Replay start = m_start;
    const std::optional<Well> stack = stackFor(start.setup, m_ownStacks, 0);
    if (stack)
        StartingPosition::setBoard(start.setup, *stack);
    setToolTip(stack ? tr("One of the stacks. Each attempt gets another.") : QString());
    const Snapshot now = snapshotOf(Playthrough(start));
    QImage picture =
        pictureOf(now.view, lookOf(m_settings, now.view.rules, now.region, now.view.level),
                  qRound(fontMetrics().height() * devicePixelRatioF() * 0.7));
    picture.setDevicePixelRatio(devicePixelRatioF());
    setPixmap(QPixmap::fromImage(picture));
}

} // namespace rightwell
