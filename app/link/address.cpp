#include "link/address.h"

#include <QRandomGenerator>
#include <QUrl>

namespace rightwell::net {

std::optional<Address> Address::from(const QString& text) {
    const QString typed = text.normalized(QString::NormalizationForm_KC).trimmed();
    if (const QHostAddress bare(typed); bare.protocol() == QHostAddress::IPv6Protocol)
        return Address{bare.toString()};
    QUrl url;
    url.setAuthority(typed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty())
        return std::nullopt;
    return Address{url.host(), quint16(url.port(usualPort))};
}

std::optional<Address> Address::toListenOn(const QString& text) {
    std::optional<Address> address = from(text);
    if (address && address->host == "localhost")
        address->host = "127.0.0.1";
    return address && !QHostAddress(address->host).isNull() ? address : std::nullopt;
}

QString Address::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

QHostAddress Address::toBind() const {
    const QHostAddress own(host);
    return own.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress)
               ? QHostAddress(QHostAddress::Any)
               : own;
}

QString drawCode(QRandomGenerator& random) {
    const QLatin1String alphabet("ACDEFHJKLMNPRTUVWXY3479");
    QString code;
    while (code.size() < 6)
        code += alphabet[random.bounded(int(alphabet.size()))];
    return code;
}

std::optional<QString> codeFrom(const QString& text) {
    // A Japanese keyboard types full-width letters.
    const QString code =
        text.normalized(QString::NormalizationForm_KC).simplified().remove(' ').toUpper();
    return code.isEmpty() || code.size() > longestCode ? std::nullopt : std::optional(code);
}

} // namespace rightwell::net
