package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.LDAPException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Decides, before anything is sent, whether a server can prove who it is. Whoever poses as it can run code on hosts. */
public final class ServerTrust {
    private final boolean trustsAny;
    private final boolean verifiesPlainUrls;
    private final boolean hasPassword;

    ServerTrust(Settings settings) {
        this.trustsAny = settings.isOn(Option.ALLOW_UNVERIFIED_SERVER) || settings.isOn(Option.ALLOW_CLEARTEXT);
        this.verifiesPlainUrls = settings.isOn(Option.STARTTLS) || BindMethod.usesKerberos(settings);
        this.hasPassword = settings.get(Option.PASSWORD_FILE).isPresent();
    }

    /** Why each server of the settings is refused, if all are. It connects to none. */
    public static List<String> refusals(Settings settings) {
        if (settings.get(Option.URL).orElse("").isBlank()) {
            return List.of();
        }
        ServerTrust trust = new ServerTrust(settings);
        List<String> refusals = new ArrayList<>();
        for (ServerUrl url : ServerUrl.allIn(settings)) {
            Optional<String> refusal = trust.refusal(url);
            if (refusal.isEmpty()) {
                return List.of();
            }
            refusals.add("cannot read " + url + ": " + refusal.get());
        }
        return refusals;
    }

    void require(ServerUrl url) throws DiagnosedException {
        Optional<String> refusal = refusal(url);
        if (refusal.isPresent()) {
            throw new DiagnosedException(Failure.Reason.UNVERIFIED, refusal.get());
        }
    }

    /** A name of this machine may have other addresses too, and a server there needs proof like any other. */
    List<InetAddress> addressesOf(ServerUrl url) throws LDAPException {
        List<InetAddress> addresses = ConnectionFactory.resolve(url.host());
        if (mayBeAnywhere(url)) {
            return addresses;
        }
        return addresses.stream().filter(LocalNames::isOwnAddress).toList();
    }

    private boolean mayBeAnywhere(ServerUrl url) {
        return trustsAny || url.ldaps() || verifiesPlainUrls;
    }

    /** Whoever forges an SRV record can name a server of their own, and that one does prove who it is. */
    void requireInDomain(ServerUrl discovered) throws DiagnosedException {
        String domain = DnsDomain.of(discovered.base()).orElseThrow().name().toLowerCase(Locale.ROOT);
        String host = discovered.host().toLowerCase(Locale.ROOT);
        if (!trustsAny && !host.equals(domain) && !host.endsWith("." + domain)) {
            throw new DiagnosedException(
                    Failure.Reason.UNVERIFIED,
                    "only DNS says that this server, which is outside " + domain + ", holds the directory, so nothing"
                            + " was sent. Name it in the url, or set allow-unverified-server.");
        }
    }

    private Optional<String> refusal(ServerUrl url) {
        if (mayBeAnywhere(url)) {
            return Optional.empty();
        }
        if (!url.needsDiscovery() && LocalNames.isThisMachine(url.host())) {
            return Optional.empty();
        }
        if (hasPassword) {
            return Optional.of("the server cannot prove who it is, and the password would leave this machine in clear,"
                    + " so it was not sent. Use ldaps://, set starttls, or set allow-cleartext"
                    + " (allow-unverified-server is not enough for a password).");
        }
        return Optional.of("the server cannot prove who it is over plain ldap://, so nothing was sent. Use ldaps://,"
                + " starttls or Kerberos. On a network where nobody can pose as it, set allow-unverified-server = true"
                + " in griddir.conf.");
    }
}
