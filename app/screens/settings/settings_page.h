#pragma once

#include "devices/gamepads.h"
#include "devices/sound.h"
#include "settings/settings_store.h"
#include "storage/history.h"
#include "widgets/option_rows.h"

class QLabel;
class QListWidget;

namespace rightwell {

class BindingPrompt;

/// The player's preferences. Every change takes effect at once.
class SettingsPage : public QWidget {
    Q_OBJECT

public:
    SettingsPage(SettingsStore& settingsStore, const History& history, Gamepads& gamepads,
                 Sound& sound, BindingPrompt& prompt);

    void showLanguages();

signals:
    void languageChosen();
    void timingWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QList<Field> controlFields();
    QList<Field> pictureFields();
    QList<Field> figureFields();
    QList<Field> coachFields();
    QList<Field> sharedKeyFields();
    QList<Field> languageFields();
    Field toggle(const QString& label, const QString& help, bool& value) const;
    void refresh();

    SettingsStore& m_settingsStore;
    const History& m_history;
    Gamepads& m_gamepads;
    Sound& m_sound;
    Settings& m_settings;
    BindingPrompt& m_prompt;
    QListWidget* m_sections;
    OptionRows* m_rows;
    QLabel* m_help;
    QLabel* m_sample;
};

} // namespace rightwell
