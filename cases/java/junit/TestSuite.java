import org.junit.runner.RunWith;
import org.junit.runners.Suite;

/** Where Dodona's Java judge starts. */
@RunWith(Suite.class)
@Suite.SuiteClasses(CaseTest.class)
public class TestSuite {}
