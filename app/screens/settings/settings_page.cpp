#include "screens/settings/settings_page.h"

#include "board/blocks.h"
#include "board/readouts.h"
#include "platform/shortcuts.h"
#include "screens/settings/binding_prompt.h"
#include "settings/player_hands.h"
#include "text/coach_words.h"
#include "text/language.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>

namespace rightwell {
namespace {

constexpr int pictureSection = 1;

template <class Enum>
Field choiceOf(const QString& label, const QString& help, Enum& value, const QStringList& names) {
    return {label, help, [&value, names] { return names[int(value)]; },
            [&value, count = int(names.size())](int direction) {
                value = Enum((int(value) + count + direction) % count);
            }};
}

Field command(const QString& label, const QString& help, const std::function<QString()>& text,
              const std::function<void()>& activate) {
    Field field{label, help, text};
    field.activate = activate;
    return field;
}

QPixmap sampleBlocks(const Settings& settings, int cell) {
    QPixmap sample(QSize(5 * pieceKinds, 3) * cell);
    sample.fill(Qt::black);
    QPainter painter(&sample);
    const BlockPainter blocks(cell, lookOf(settings, RuleSet::Nes, nes::Region::Ntsc, 18));
    for (int kind = 0; kind < pieceKinds; ++kind)
        blocks.paintPiece(painter, {5 * kind * cell, 0, 5 * cell, 3 * cell}, Piece(kind));
    return sample;
}

} // namespace

SettingsPage::SettingsPage(SettingsStore& settingsStore, const History& history, Gamepads& gamepads,
                           Sound& sound, BindingPrompt& prompt)
    : m_settingsStore(settingsStore), m_history(history), m_gamepads(gamepads), m_sound(sound),
      m_settings(settingsStore.settings()), m_prompt(prompt), m_sections(new QListWidget),
      m_rows(new OptionRows), m_help(theme::label({}, "hint")), m_sample(new QLabel) {
    m_sections->setAccessibleName(tr("Sections"));
    m_sections->addItems({tr("Controls"), tr("Picture and sound"), tr("Live figures"), tr("Coach"),
                          tr("Two at one keyboard"), tr("Language")});
    m_sample->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sample->setAlignment(Qt::AlignCenter);
    auto* details = new QVBoxLayout;
    details->addWidget(m_rows, 1);
    details->addWidget(m_sample);
    details->addWidget(m_help);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(20);
    layout->addWidget(m_sections, 1);
    layout->addLayout(details, 3);
    setFocusProxy(m_sections);

    connect(m_sections, &QListWidget::currentRowChanged, this, [this](int section) {
        constexpr std::array sections{
            &SettingsPage::controlFields,   &SettingsPage::pictureFields,
            &SettingsPage::figureFields,    &SettingsPage::coachFields,
            &SettingsPage::sharedKeyFields, &SettingsPage::languageFields};
        m_rows->setFields((this->*sections[section])());
        m_help->setText(tr("↑↓ choose  ·  → go in  ·  ←→ change  ·  Esc: back"));
        refresh();
    });
    connect(m_rows, &OptionRows::helpChanged, m_help, &QLabel::setText);
    connect(m_rows, &OptionRows::edited, this, [this] {
        m_settingsStore.save();
        m_sound.play(Effect::MenuMove);
        refresh();
    });
    connect(&gamepads, &Gamepads::pluggedIn, this, &SettingsPage::refresh);
    connect(&gamepads, &Gamepads::unplugged, this, &SettingsPage::refresh);
    m_sections->setCurrentRow(0);
}

void SettingsPage::refresh() {
    m_rows->refresh();
    m_sample->setVisible(m_sections->currentRow() == pictureSection);
    QPixmap sample = sampleBlocks(m_settings, qRound(fontMetrics().height() * devicePixelRatioF()));
    sample.setDevicePixelRatio(devicePixelRatioF());
    m_sample->setPixmap(sample);
}

Field SettingsPage::toggle(const QString& label, const QString& help, bool& value) const {
    return choiceOf(label, help, value, {tr("off"), tr("on")});
}

QList<Field> SettingsPage::controlFields() {
    Settings& settings = m_settings;
    const Gamepads& gamepads = m_gamepads;
    QList<Field> fields{
        command(
            tr("Test the buttons"), tr("Shows what the game sees as you press."),
            [] { return tr("open"); }, [this] { m_prompt.test(); }),
        command(
            tr("Set up a pad"),
            tr("Asks for the eight buttons in turn. The pad is remembered, plugged in or not."),
            [&] {
                return gamepads.pads().isEmpty() ? tr("no pad is plugged in")
                                                 : gamepads.pads().last().name;
            },
            [&, this] {
                if (!gamepads.pads().isEmpty())
                    m_prompt.setUpPad({});
            }),
        toggle(tr("Keep short taps"),
               tr("A tap that begins and ends between two frames still counts. That is kinder than "
                  "a console, so the qualifier never does it."),
               settings.keepShortTaps),
        toggle(tr("Goofy foot"),
               tr("For a pad held upside down: swaps opposite directions, A with B, and Start with "
                  "Select."),
               settings.goofyFoot),
    };
    for (int i = 0; i < actionCount; ++i) {
        const auto bound = [&, i] {
            const std::size_t slot = settings.slotOf(Action(i));
            const QString key = tr("%1 key").arg(settings.keys[slot].name);
            const auto map =
                gamepads.pads().isEmpty() ? std::nullopt : gamepads.mapOf(gamepads.pads().last());
            return map ? tr("%1  ·  pad: %2").arg(key, Gamepads::describe((*map)[slot])) : key;
        };
        fields << command(nameOf(Action(i)),
                          tr("Press Enter, then the key or the pad's button that you want."), bound,
                          [this, i] { m_prompt.rebind(Action(i)); });
    }
    fields << command(
        tr("Default keys"),
        tr("Arrows; X and Z turn; Enter is Start and C is Select; R retries; Esc goes back."),
        [] { return tr("restore"); },
        [&, this] {
            settings.keys = defaultKeys();
            settings.sharedKeys = defaultSharedKeys();
            emit m_rows->edited();
        });
    return fields;
}

QList<Field> SettingsPage::pictureFields() {
    Settings& settings = m_settings;
    return {
        choiceOf(tr("Score display"),
                 tr("How 1,234,567 is drawn. The history always has the true score."),
                 settings.scoreDisplay,
                 {tr("7 digits: 1234567"), tr("capped: 999999"), tr("classic: C34567"),
                  tr("letters to Z: C34567"), tr("millions: C34567, 1.2M"),
                  tr("hidden until the end")}),
        choiceOf(tr("Blocks"), tr("The style of the blocks."), settings.blockStyle,
                 {tr("classic"), tr("bevelled"), tr("flat")}),
        toggle(tr("Colour-blind palette"),
               tr("White, orange and blue on every level, in place of the level's own colours."),
               settings.colourBlind),
        toggle(tr("Tetris flash"), tr("With this off, nothing flashes."), settings.tetrisFlash),
        toggle(tr("Reduce motion"),
               tr("With this on, the debrief, the endings and the lessons' examples stand still."),
               settings.reducesMotion),
        toggle(tr("Cartridge's level numbers"),
               tr("From level 30 the cartridge draws the wrong number: 00, 0A, 14 and so on."),
               settings.cartridgeLevels),
        {tr("Full screen"),
         tr("%1 does this at any time.").arg(shortcuts::nameOf(shortcuts::fullScreen())),
         [this] { return window()->isFullScreen() ? tr("on") : tr("off"); },
         [this](int) { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); }},
        toggle(
            tr("Follow the display"),
            tr("If your display refreshes within 0.5% of the game's rate, or of a multiple of it, "
               "the game keeps in step with it, and no frame is dropped. The qualifier always "
               "keeps the console's rate."),
            settings.followsDisplay),
        command(
            tr("Test the timing"),
            tr("Measures your display's refresh, dropped frames and how often the pad is read."),
            [] { return tr("open"); }, [this] { emit timingWanted(); }),
        {tr("Volume"), tr("Of the sound effects."),
         [&] { return Words::percent(settings.volume / 100.0); },
         [&](int direction) {
             settings.volume = std::clamp(settings.volume + 10 * direction, 0, 100);
         }},
    };
}

QList<Field> SettingsPage::figureFields() {
    QStringList& hidden = m_settings.hiddenFigures;
    QList<Field> fields{choiceOf(
        tr("Layout"),
        tr("Plain shows what the cartridge shows. Focus shows the few figures that the drill is "
           "about. Full shows them all. A figure that you hide below is hidden in each."),
        m_settings.layout, {tr("Plain"), tr("Focus"), tr("Full")})};
    for (int i = 0; i < liveFigureCount; ++i) {
        const Readouts::About about = Readouts::about(LiveFigure(i));
        const QString key = Readouts::keyOf(LiveFigure(i));
        fields.append({about.name, about.explanation,
                       [&, key] { return hidden.contains(key) ? tr("hidden") : tr("shown"); },
                       [&, key](int) {
                           if (hidden.removeAll(key) == 0)
                               hidden << key;
                       }});
    }
    return fields;
}

QList<Field> SettingsPage::coachFields() {
    using coach::Hands;
    Settings& settings = m_settings;
    const auto measured = [this] { return coach::MeasuredHands::of(m_history.logbook()); };
    const auto withOrigin = [](int chosen, bool shown, const QString& value) {
        return chosen >= 0
                   ? value
                   : (shown ? tr("from your games: %1") : tr("assumed for now: %1")).arg(value);
    };
    const auto stepper = [](int& hertz) {
        return [&hertz](int direction) {
            hertz = std::clamp(hertz + direction, -1, Hands::fastest);
            if (hertz > 0 && hertz < Hands::slowest)
                hertz = direction > 0 ? Hands::slowest : 0;
        };
    };
    return {
        {tr("Your hands"), tr("The coach suggests only what these hands can reach."),
         [=, this, &settings] {
             return withOrigin(
                 settings.coachHertz, measured().hertz.has_value(),
                 CoachWords::speedOf({playerHands(m_settings, m_history.logbook()).hertz}));
         },
         stepper(settings.coachHertz)},
        {tr("From level 19"),
         tr("For a player who changes to tapping or rolling when the game gets faster."),
         [=, this, &settings] {
             const auto hertz = playerHands(m_settings, m_history.logbook()).hertzFrom19;
             return hertz
                        ? withOrigin(settings.coachHertzFrom19, true, CoachWords::speedOf({*hertz}))
                        : tr("the same hands");
         },
         stepper(settings.coachHertzFrom19)},
        {tr("Tapping to the left"),
         tr("For a player who taps faster to one side. The speeds above are then those to the "
            "right."),
         [=, this, &settings] {
             const int by = playerHands(m_settings, m_history.logbook()).leftSlowerBy;
             return by == 0
                        ? tr("as fast as to the right")
                        : withOrigin(
                              settings.coachLeftSlowerBy == 0 ? -1 : 0, true,
                              (by > 0 ? tr("%1 Hz slower") : tr("%1 Hz faster")).arg(std::abs(by)));
         },
         [&settings](int direction) {
             settings.coachLeftSlowerBy = std::clamp(settings.coachLeftSlowerBy - direction,
                                                     -Hands::mostUneven, Hands::mostUneven);
         }},
        {tr("Your reaction"),
         tr("How long after a piece appears you can act on the next one. The coach never blames "
            "you for what you could not yet know."),
         [=, this, &settings] {
             return withOrigin(
                 settings.coachReaction, measured().reaction.has_value(),
                 tr("%n frame(s)", nullptr, playerHands(m_settings, m_history.logbook()).reaction));
         },
         [&](int direction) {
             settings.coachReaction =
                 std::clamp(settings.coachReaction + direction, -1, Hands::slowestReaction);
         }},
        {tr("Your misses"),
         tr("How often you miss a press that must come on one exact frame, measured from your "
            "games. The coach weighs each hard placement by it."),
         [measured] {
             const coach::MeasuredHands hands = measured();
             const auto share = [](std::optional<int> percent) {
                 return percent ? Words::percent(*percent / 100.0) : Words::absent();
             };
             return hands.missRateLeft || hands.missRateRight
                        ? tr("%1 on the left, %2 on the right")
                              .arg(share(hands.missRateLeft), share(hands.missRateRight))
                        : tr("not measured yet");
         }},
        {tr("Your region"),
         tr("The console that you play. Today, your imports and most drills go by it."),
         [=, this, &settings] {
             const std::optional<nes::Region> usual = m_history.contents().usualRegion;
             const QString name = Words::of(settings.regionOr(usual));
             return settings.region ? name : withOrigin(-1, usual.has_value(), name);
         },
         [&settings](int direction) { settings.stepRegion(direction); }}};
}

QList<Field> SettingsPage::sharedKeyFields() {
    QList<Field> fields;
    for (int slot = 0; slot < 2 * sharedActions; ++slot) {
        Field field{
            tr("Player %1: %2")
                .arg(slot / sharedActions + 1)
                .arg(nameOf(Action(slot % sharedActions))),
            tr("For matches in which both play on keys. Press Enter, then the key that you want."),
            [this, slot] { return tr("%1 key").arg(m_settings.sharedKeys[slot].name); }};
        field.activate = [this, slot] { m_prompt.rebindShared(slot); };
        fields << field;
    }
    return fields;
}

QList<Field> SettingsPage::languageFields() {
    QList<Field> fields;
    for (const QString& code : QStringList{QString()} + languageCodes) {
        Field field{languageNames.value(languageCodes.indexOf(code), tr("As the system")),
                    tr("German, Spanish and Japanese are model-translated."), [this, code] {
                        return m_settings.language == code ? tr("in use") : tr("choose");
                    }};
        field.activate = [this, code] {
            if (std::exchange(m_settings.language, code) != code)
                emit languageChosen();
        };
        fields << field;
    }
    return fields;
}

void SettingsPage::showLanguages() {
    m_sections->setCurrentRow(m_sections->count() - 1);
    m_rows->enter();
    m_rows->moveFocus(int(languageCodes.indexOf(m_settings.language)) + 1);
}

void SettingsPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SettingsPage::keyPressEvent(QKeyEvent* event) {
    const bool inRows = m_rows->isAncestorOf(focusWidget());
    const int key = event->key();
    if (!inRows && (key == Qt::Key_Right || key == Qt::Key_Return))
        m_rows->enter();
    else if (inRows && (key == Qt::Key_Escape || key == Qt::Key_Left))
        m_sections->setFocus();
    else
        event->ignore();
}

} // namespace rightwell
