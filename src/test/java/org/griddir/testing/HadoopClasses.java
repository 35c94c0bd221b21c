package org.griddir.testing;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.griddir.model.HadoopVersion;

/** One Hadoop release's classes, in a loader that sees nothing of the tests' class path or of other releases. */
public final class HadoopClasses {
    private static final Map<HadoopVersion, HadoopClasses> SHARED = new ConcurrentHashMap<>();

    // Each registers its project's renamed keys when it is initialised.
    private static final List<String> DEPRECATING_CLASSES = List.of(
            "org.apache.hadoop.hdfs.HdfsConfiguration",
            "org.apache.hadoop.yarn.conf.YarnConfiguration",
            "org.apache.hadoop.mapred.JobConf");

    private final HadoopVersion version;
    private final ClassLoader loader;

    private HadoopClasses(HadoopVersion version, ClassLoader loader) {
        this.version = version;
        this.loader = loader;
    }

    public static HadoopClasses shared(HadoopVersion version) {
        return SHARED.computeIfAbsent(
                version, key -> load(key, HadoopInstall.of(key).jars()));
    }

    public static HadoopClasses load(HadoopVersion version, List<Path> jars) {
        URL[] urls = jars.stream().map(HadoopClasses::url).toArray(URL[]::new);
        HadoopClasses classes =
                new HadoopClasses(version, new URLClassLoader(urls, ClassLoader.getPlatformClassLoader()));
        return classes.inside(classes::initialise);
    }

    private HadoopClasses initialise() throws ReflectiveOperationException {
        Object loggers = type("org.apache.log4j.LogManager")
                .getMethod("getLoggerRepository")
                .invoke(null);
        loggers.getClass().getMethod("setThreshold", String.class).invoke(loggers, "OFF");
        if (version != HadoopVersion.ONE) {
            for (String name : DEPRECATING_CLASSES) {
                type(name);
            }
        }
        return this;
    }

    /** The {@code *-default.xml} files of this release. */
    public HadoopConfiguration defaults() {
        List<URL> files = new ArrayList<>();
        for (String project : List.of("core", "hdfs", "mapred", "yarn")) {
            URL file = loader.getResource(project + "-default.xml");
            if (file != null) {
                files.add(file);
            }
        }
        return new HadoopConfiguration(this, files);
    }

    /** Each deprecated key with its direct successors, which may be none or several. */
    public SortedMap<String, List<String>> deprecations() {
        SortedMap<String, List<String>> successors = new TreeMap<>();
        if (version == HadoopVersion.ONE) {
            return successors;
        }
        // Hadoop can be asked about one key, but has no method that lists them.
        return inside(() -> {
            Object holder = field(configurationType(), "deprecationContext").get(null);
            Object context = holder.getClass().getMethod("get").invoke(holder);
            Map<?, ?> keys =
                    (Map<?, ?>) field(context.getClass(), "deprecatedKeyMap").get(context);
            for (Map.Entry<?, ?> entry : keys.entrySet()) {
                Object info = entry.getValue();
                String[] newKeys = (String[]) field(info.getClass(), "newKeys").get(info);
                successors.put((String) entry.getKey(), List.of(newKeys));
            }
            return successors;
        });
    }

    public Class<?> configurationType() throws ClassNotFoundException {
        return type("org.apache.hadoop.conf.Configuration");
    }

    Method configurationMethod(String name, Class<?>... parameters) throws ReflectiveOperationException {
        Method method = configurationType().getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName(name, true, loader);
    }

    // Hadoop finds its logging and its XML parser through the thread's loader.
    public <T> T inside(Callable<T> action) {
        Thread thread = Thread.currentThread();
        ClassLoader outside = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return action.call();
        } catch (Exception e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw new IllegalStateException("Hadoop " + version.major() + " failed: " + cause, e);
        } finally {
            thread.setContextClassLoader(outside);
        }
    }

    static URL url(Path file) {
        try {
            return file.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(file.toString(), e);
        }
    }
}
