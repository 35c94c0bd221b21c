package org.griddir.secret;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets that their form gives away, under any name. */
final class SecretForms {
    /**
     * @param hint what a text must contain, so that a pattern is compiled only when it may match
     * @param pattern its group 1 is the secret. Each repetition that can fail has a limit, which keeps the time linear
     */
    private record SecretForm(String hint, String pattern, Suspicion suspicion) {
        SecretForm(String hint, String pattern) {
            this(hint, pattern, Suspicion.CERTAIN);
        }
    }

    private static final String WORD = "[\"']?([^\\s\"']++)";

    private static final List<SecretForm> FORMS = List.of(
            // A password in a URL may hold a slash or an @, but what starts like a port is one.
            new SecretForm(
                    "@",
                    "://[^\\s:/;,?\\[\"'<]{0,200}+:(?!\\d{1,5}[/,;?]|//|\\$\\{[^}]{0,80}}[/,;?])"
                            + "((?:(?!://)[^\\s@\"<]){1,300}+(?:@[^\\s@/,;\"<]{0,80}+(?=@)){0,5}+)@"),
            new SecretForm("@", "://([\\w-]{20,200}+)@", Suspicion.IF_RANDOM),
            new SecretForm("@", "^\\w{1,80}+:([^\\s@:/]{1,200}+)@(?:tcp\\(|[\\w.-]{1,200}+:\\d)"),
            new SecretForm("jdbc:oracle:", "jdbc:oracle:\\w{1,9}:[^\\s/@:]{1,200}+/(\\S{1,200})@"),
            // With permissions after it, this is a ZooKeeper ACL, which holds only a hash.
            new SecretForm("digest:", "\\bdigest:[^\\s:,]{1,200}+:(?![^\\s:,]{0,200}+:[cdrwa]{1,5}\\b)([^\\s,<\"']++)"),
            new SecretForm("PRIVATE KEY", "-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?s).*+)"),
            new SecretForm("PuTTY-User-Key-File", "Private-Lines:((?s).*+)"),
            new SecretForm("Bearer ", "Bearer ([\\w.~+/=-]++)", Suspicion.IF_PASSWORD_LIKE),
            new SecretForm("uthorization", "[Aa]uthorization[\"']?[:=] ?[\"']?(?:Basic|Bearer|Token) ([\\w+/=]++)"),
            new SecretForm("Basic ", "^Basic ([\\w+/]{8,}+=*+)$", Suspicion.IF_PASSWORD_LIKE),
            new SecretForm("eyJ", "(?<![\\w-])(eyJ[\\w-]{8,}+\\.eyJ[\\w-]++\\.[\\w-]++)"),
            new SecretForm("hooks.slack.com", "hooks\\.slack\\.com/services/([\\w/]++)"),
            new SecretForm("gh", "\\b(gh[pousr]_\\w{30,}+)"),
            new SecretForm("github_pat_", "\\b(github_pat_\\w{30,}+)"),
            new SecretForm("glpat-", "\\b(glpat-[\\w-]{20,}+)"),
            new SecretForm("xox", "\\b(xox[abprs]-[\\w-]{10,}+)"),
            new SecretForm("AIza", "\\b(AIza[\\w-]{35})"),
            new SecretForm("curl ", "curl [^\\n]{0,300}?(?<= )(?:-u ?|--user[ =])[\"']?[^\\s:]{1,80}+:" + WORD),
            new SecretForm("mysql", "\\bmysql(?:dump|admin)? [^\\n|;]{0,300}?(?<= )-p" + WORD),
            new SecretForm("ipmitool ", "ipmitool [^\\n|]{0,300}?(?<= )-P ?" + WORD),
            new SecretForm("kinit", "\\becho (?:-n )?[\"']?([^\\s\"'|]{1,200}+)[\"']? ?\\| ?kinit"),
            new SecretForm("machine ", "\\slogin \\S{1,200}+\\s{1,20}+password " + WORD),
            new SecretForm("IDENTIFIED BY", "IDENTIFIED BY " + WORD),
            // A YAML list.
            new SecretForm(
                    "asswords:",
                    "asswords:[ \\t]*+\\r?\\n[ \\t]*+- ([^\\s:]++(?:\\r?\\n[ \\t]*+- \\S++){0,200}+)(?!:)"),
            new SecretForm("sshpass ", "sshpass -p ?" + WORD),
            new SecretForm("beeline ", "beeline [^\\n|]{0,300}?(?<= )-p " + WORD),
            new SecretForm("ldap", "\\bldap(?:search|modify|add|delete|whoami) [^\\n|]{0,300}?(?<= )-w ?" + WORD),
            new SecretForm("credential create", "credential create [^\\n|]{0,300}? -v(?:alue)? " + WORD));

    private SecretForms() {}

    static void mark(String text, BitSet secret) {
        for (SecretForm form : FORMS) {
            if (!text.contains(form.hint())) {
                continue;
            }
            Matcher found = Pattern.compile(form.pattern()).matcher(text);
            while (found.find()) {
                if (form.suspicion().isConfirmedBy(found.group(1))) {
                    secret.set(found.start(1), found.end(1));
                }
            }
        }
    }
}
