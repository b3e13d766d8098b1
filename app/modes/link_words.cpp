#include "modes/link_words.h"

namespace rightwell {

QString LinkWords::title(net::EndReason reason) {
    using enum net::EndReason;
    switch (reason) {
    case Left: return tr("Your friend has left");
    case NoAnswer: return tr("No answer");
    case NoSuchName: return tr("No such name");
    case CannotListen: return tr("Cannot host");
    case WrongCode: return tr("Wrong code");
    case OtherVersion: return tr("Another version");
    case Busy: return tr("The host is busy");
    case Diverged: return tr("Out of step");
    case Lost:
    case BadMessage: break;
    }
    return tr("The link is lost");
}

QString LinkWords::explain(const net::Link::End& end) {
    using enum net::EndReason;
    switch (end.reason) {
    case Left: break;
    case Lost: return tr("The other side was not heard for more than 30 seconds.");
    case NoAnswer:
        return tr("Nobody is hosting at that address, or a firewall is in the way. Across the "
                  "internet, the host needs a forwarded port or a VPN.");
    case NoSuchName:
        return tr("No machine called %1 was found. Check the spelling, or type the address that "
                  "the host's screen shows.")
            .arg(end.detail);
    case CannotListen:
        return tr("Rightwell cannot listen at that address: %1. Choose another address or port.")
            .arg(end.detail);
    case WrongCode: return tr("The host's screen shows the code. Ask for it again.");
    case OtherVersion:
        return tr("The host has Rightwell %1, and you have %2. Both need the same version.")
            .arg(end.detail, QString(net::thisVersion));
    case Busy: return tr("The host is already playing somebody else.");
    case BadMessage: return tr("One side sent something that the other could not accept.");
    case Diverged:
        return tr("The two programs no longer agree on a board, so the match cannot go on.");
    }
    return {};
}

QString LinkWords::ofRefusal(const net::Link::End& refusal) {
    if (refusal.reason == net::EndReason::WrongCode)
        return tr("Somebody gave a wrong code.");
    if (refusal.reason == net::EndReason::OtherVersion)
        return tr("Somebody has version %1,\nand you have %2.")
            .arg(refusal.detail, QString(net::thisVersion));
    return {};
}

} // namespace rightwell
