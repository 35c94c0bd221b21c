package org.griddir.spi.daemon;

/** The keys that give a daemon its Kerberos identity. */
public record KerberosLogin(String principalKey, String keytabKey) {}
