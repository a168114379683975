# Stands first on PATH as `env`. When a runner script starts Python or Node under `env -i`, this puts back the
# variables that load our hooks. For anything else, and for anything that a test runs, it is the real `env`.
#
# The recorder writes the #! line and %CONFIG above this text. No module is loaded: each costs milliseconds.
our %CONFIG;

my $WORD_START  = qr{(?:\A|[\s/;&|("'=-])};
my $PYTHON      = qr{python[\d.]*|pypy3?|py[.]?test|uv|poetry|tox|nox};
my $NODE        = qr{node|npm|npx|pnpm|yarn|vitest|jest};
my $STARTS_HOOK = qr{$WORD_START(?:$PYTHON|$NODE)(?![\w.:-])}i;
my $MAX_DEPTH   = 64;

sub head_of {
    my ($path) = @_;
    open my $file, '<:raw', $path or return q{};
    sysread $file, my $head, 1 << 16;
    close $file;
    return $head // q{};
}

# A hooked process leaves a file named after its pid. Other runners name their test in the environment.
sub inside_test {
    my %at_start = @{ $CONFIG{test_variables} };
    return 1 if grep { ( $ENV{$_} // q{} ) ne $at_start{$_} } keys %at_start;
    my $pid = getppid;
    for ( 1 .. $MAX_DEPTH ) {
        return 1 if -e "$CONFIG{test_markers}/$pid";
        ($pid) = head_of("/proc/$pid/stat") =~ /.*[)] \S (\d+)/s or last;
    }
    return 0;
}

# Where the command starts, if the options clear the environment and are all ones that we know.
sub command_position {
    my ( $position, $clears ) = ( 0, 0 );
    while ( ( $ARGV[$position] // q{} ) =~ /\A-/ ) {
        my $option = $ARGV[ $position++ ];
        last if $option eq q{--};
        if ( $option =~ /\A(?:-i?|--ignore-environment)\z/ ) { $clears = 1; next }
        if ( $option =~ /\A(?:-[uC]|--unset|--chdir)\z/ ) { $position++; next }
        return if $option !~ /\A(?:-[uC].|--unset=|--chdir=)/;
    }
    $position++ while ( $ARGV[$position] // q{} ) =~ /=/;
    return $clears && $position < @ARGV ? $position : undef;
}

# The command names an interpreter, or is a script that does.
sub starts_hook {
    my (@command) = @_;
    return 0 if $command[0] =~ m{(?:\A|/)docker(?:-compose)?\z};
    return scalar grep { /$STARTS_HOOK/ } @command, grep { /\A#!/ } map { head_of($_) } grep { -f } @command;
}

sub carried_variables {
    my (@given) = @_;
    my %given = map { split /=/, $_, 2 } grep { /\A[^-].*=/s } @given;
    my @carry = @{ $CONFIG{carry} };
    my @carried;
    while ( my ( $name, $value, $separator ) = splice @carry, 0, 3 ) {
        my $current = $given{$name} // ( $name eq 'PATH' ? '/usr/bin:/bin' : q{} );
        next if index( $current, $value ) >= 0 || ( length $current && !length $separator );

        # A profiler inside this run has put its own plugin there, which ours would hide.
        next if $name eq 'PYTHONPATH' && grep { -d "$_/docker_test_profile" } split /:/, $current;
        push @carried, "$name=" . join $separator, $value, length $current ? $current : ();
    }
    return @carried;
}

# Perl runs with -t so that it ignores PERL5OPT; the taint warnings that come with it mean nothing here.
local $SIG{__WARN__} = sub { };
delete $ENV{PERL_SKIP_LOCALE_INIT};

my $position = command_position();
if ( $position && !inside_test() && starts_hook( @ARGV[ $position .. $#ARGV ] ) ) {
    splice @ARGV, $position, 0, carried_variables( @ARGV[ 0 .. $position - 1 ] );
}
exec { $CONFIG{real} } 'env', @ARGV or print {*STDERR} "$CONFIG{real}: $!\n";
exit 127;
