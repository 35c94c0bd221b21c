package org.griddir.xml;

import org.griddir.model.Place;

/** One property of an XML file. Its key is as it was written, less the padding. To Hadoop an empty value is none. */
public record XmlProperty(String key, String value, boolean isFinal, Place place) {
    /** What holds once Hadoop has also read a later property of the same key. */
    public XmlProperty then(XmlProperty later) {
        if (isFinal) {
            return this;
        }
        return later.value.isEmpty() ? new XmlProperty(key, value, later.isFinal, place) : later;
    }
}
