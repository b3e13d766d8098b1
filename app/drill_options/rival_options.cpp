#include "drill_options/rival_options.h"

#include "files/decoded_text.h"
#include "files/files.h"
#include "games/handheld_options.h"
#include "link/address.h"
#include "link/messages.h"
#include "settings/profiles.h"
#include "text/words.h"
#include "widgets/file_dialogs.h"

#include <QInputDialog>

namespace rightwell {

RivalOptions::RivalOptions(Settings& settings, const History& history, QWidget* window)
    : QObject(window), m_settings(settings), m_history(history), m_window(window) {}

std::optional<QString> RivalOptions::ask(const QString& title, const QString& question,
                                         const QString& now) {
    bool accepted = false;
    const QString answer =
        QInputDialog::getText(m_window, title, question, QLineEdit::Normal, now, &accepted);
    return accepted ? std::optional(answer.trimmed()) : std::nullopt;
}

QList<Field> RivalOptions::ofLink() {
    Field name{tr("Your name"), tr("Your friend sees it, and keeps a record against it."), [this] {
                   return m_settings.playerName.isEmpty() ? tr("none yet") : m_settings.playerName;
               }};
    name.activate = [this] {
        if (const auto answer =
                ask(tr("Your name"), tr("Up to %n letter(s):", nullptr, net::longestName),
                    m_settings.playerName)) {
            m_settings.playerName = net::plainName(*answer);
            emit changed();
        }
    };
    const Field profile{
        tr("Send a DX profile"),
        tr("Your friend can keep it after the match, and play against it in VS. COM."),
        [this] {
            return m_settings.sentProfile == 0
                       ? tr("none")
                       : Profiles::nameOf(m_settings, m_settings.sentProfile);
        },
        [this](int direction) {
            constexpr int count = dx::Profile::saved + 1;
            m_settings.sentProfile = (m_settings.sentProfile + count + direction) % count;
        }};
    return {name, profile};
}

Field RivalOptions::hostAddress() {
    Field field{tr("Host at"), tr("Another port, or just one of this machine's addresses."),
                [this] {
                    return m_settings.hostAddress.isEmpty()
                               ? tr("any address, port %1").arg(net::Address::usualPort)
                               : m_settings.hostAddress;
                }};
    field.activate = [this] {
        const QString usual = net::Address{}.text();
        const auto answer =
            ask(tr("Host at"), tr("An address and a port. 0.0.0.0 stands for any address:"),
                m_settings.hostAddress.isEmpty() ? usual : m_settings.hostAddress);
        if (!answer)
            return;
        if (!answer->isEmpty() && !net::Address::toListenOn(*answer)) {
            emit said(tr("\"%1\" is no address to host at.").arg(*answer));
            return;
        }
        m_settings.hostAddress = answer == usual ? QString() : *answer;
        emit changed();
    };
    return field;
}

QList<Field> RivalOptions::ofOwnProfile(const Setup& setup) {
    QList<Field> fields{
        commandField(tr("Its name"), tr("A name for this profile."), tr("rename…"),
                     [this, &setup] {
                         const int number = setup.get(keys::profile);
                         if (const auto answer =
                                 ask(tr("Its name"),
                                     tr("Up to %n letter(s):", nullptr, Profiles::longestName),
                                     Profiles::nameOf(m_settings, number))) {
                             Profiles::rename(m_settings, number, *answer);
                             emit changed();
                         }
                     }),
        commandField(tr("Share it"),
                     tr("Writes a .profile file, which a friend can play against in VS. COM."),
                     tr("save as a file…"), [this, &setup] {
                         const int number = setup.get(keys::profile);
                         const QString path = file_dialogs::fileToSave(
                             m_window, tr("Share a profile"),
                             fileNameFor(Profiles::nameOf(m_settings, number)) + ".profile",
                             tr("Profiles (*.profile)"));
                         if (!path.isEmpty())
                             shareProfile(number, path);
                     })};
    for (Field& field : fields)
        field.visible = [&setup] { return setup.has(keys::profile); };
    return fields;
}

QList<Field> RivalOptions::ofVisitors(Setup& setup) {
    const Field open = commandField(
        tr("Somebody's profile"),
        tr("Adds a .profile file to the opponents. You can also drop it on this window."),
        tr("open a file…"), [this] {
            const QString path = file_dialogs::fileToOpen(
                m_window, tr("Open a profile"), tr("Profiles (*.profile);;All files (*)"));
            if (!path.isEmpty())
                openProfile(path);
        });
    Field remove =
        commandField(tr("This opponent"), tr("Your record against it stays in the history."),
                     tr("remove"), [this, &setup] {
                         Profiles::removeVisitor(m_settings, setup.get(keys::rivalName));
                         setup.remove(keys::rivalName);
                         emit changed();
                     });
    remove.visible = [&setup] { return setup.has(keys::rivalName); };
    return {open, remove};
}

void RivalOptions::shareProfile(int number, const QString& path) {
    try {
        writeFile(path, QByteArray::fromStdString(writeProfileCard(
                            Profiles::cardOf(m_settings, m_history.logbook(), number))));
        emit said(tr("The profile was saved as %1.").arg(path));
    } catch (const StorageError& error) {
        emit said(error.message());
    }
}

void RivalOptions::openProfile(const QString& path) {
    try {
        const ProfileCard card = readProfileCard(textOf(readGameFile(path)));
        Profiles::keepVisitor(m_settings, card);
        emit changed();
        emit said(tr("%1, with Power %2, is now among the opponents of VS. COM.")
                      .arg(toQString(card.name), Words::number(card.power)));
    } catch (const BadInput& error) {
        emit said(Words::of(error, path));
    }
}

} // namespace rightwell
