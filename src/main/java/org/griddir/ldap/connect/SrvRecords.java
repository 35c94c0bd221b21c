package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import javax.naming.Context;
import javax.naming.NameNotFoundException;
import javax.naming.NamingException;
import javax.naming.directory.Attribute;
import javax.naming.directory.DirContext;
import javax.naming.directory.InitialDirContext;

/** Finds the servers of a base's domain in DNS (RFC 2782). */
final class SrvRecords {
    record Target(int priority, int weight, int port, String host) {
        static Target parse(String record) {
            String[] fields = record.split(" ");
            return new Target(
                    Integer.parseInt(fields[0]),
                    Integer.parseInt(fields[1]),
                    Integer.parseInt(fields[2]),
                    fields[3].replaceFirst("\\.$", ""));
        }
    }

    private SrvRecords() {}

    static List<ServerUrl> servers(ServerUrl url, Optional<String> nameServer) throws LDAPException {
        String name = (url.ldaps() ? "_ldaps" : "_ldap") + "._tcp."
                + DnsDomain.of(url.base()).orElseThrow().name();
        List<Target> targets;
        try {
            targets = lookUp(name, nameServer);
        } catch (NamingException e) {
            throw new DiagnosedException("DNS gave no answer for the SRV records of " + name + " (" + e.getExplanation()
                    + "). Check the name server, or name a host in the url.");
        }
        if (targets.isEmpty()) {
            throw new DiagnosedException("DNS has no SRV record for " + name + ". Add one, or name a host in the url.");
        }
        return inOrder(targets, ThreadLocalRandom.current()).stream()
                .map(target -> new ServerUrl(url.ldaps(), target.host(), target.port(), url.base()))
                .toList();
    }

    /** By priority; among equals at random, each as likely to come first as its weight says. */
    static List<Target> inOrder(List<Target> targets, RandomGenerator random) {
        record Draw(Target target, double order) {}
        return targets.stream()
                .map(target -> new Draw(target, random.nextExponential() / (target.weight() + 0.001)))
                .sorted(Comparator.<Draw>comparingInt(draw -> draw.target().priority())
                        .thenComparingDouble(Draw::order))
                .map(Draw::target)
                .toList();
    }

    @SuppressWarnings({"JdkObsolete", "BanJNDI"}) // The JDK's only DNS client; it fetches text and makes no objects.
    private static List<Target> lookUp(String name, Optional<String> nameServer) throws NamingException {
        DirContext dns = new InitialDirContext(new Hashtable<>(Map.of(
                Context.INITIAL_CONTEXT_FACTORY,
                "com.sun.jndi.dns.DnsContextFactory",
                Context.PROVIDER_URL,
                "dns://" + nameServer.orElse(""),
                "com.sun.jndi.dns.timeout.initial",
                "800",
                "com.sun.jndi.dns.timeout.retries",
                "2")));
        try {
            Attribute records = dns.getAttributes(name, new String[] {"SRV"}).get("SRV");
            List<Target> targets = new ArrayList<>();
            for (int index = 0; records != null && index < records.size(); index++) {
                Target target = Target.parse(records.get(index).toString());
                // The target "." says that the domain has no such service.
                if (!target.host().isEmpty() && target.port() > 0) {
                    targets.add(target);
                }
            }
            return targets;
        } catch (NameNotFoundException e) {
            return List.of();
        } finally {
            dns.close();
        }
    }
}
