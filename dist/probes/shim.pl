# Stands first on PATH as `docker`, `docker-compose` and `sleep`. It tells the watcher that a call starts and then
# becomes the real program, so pid, signals, terminal and exit code are the real program's own.
#
# The recorder writes the #! line and %CONFIG above this text. No module is loaded: each costs milliseconds.
our %CONFIG;

my ( $AF_UNIX, $SOCK_STREAM, $F_DUPFD ) = ( 1, 1, 0 );
my $WATCHER_TIMEOUT_S = 2;
my $SPARE_DESCRIPTOR  = 20;    # Above those that shell scripts use.
my @TEST_VARIABLES    = qw(
  PYTEST_CURRENT_TEST PYTEST_XDIST_WORKER PYTEST_DISABLE_PLUGIN_AUTOLOAD DOCKER_TEST_NAME
  BATS_TEST_NAME BATS_TEST_DESCRIPTION BATS_TEST_FILENAME VITEST JEST_WORKER_ID NODE_TEST_CONTEXT
);

sub is_this_script {
    my ($file) = @_;
    return join( q{ }, ( stat $file )[ 0, 1 ] ) eq join q{ }, ( stat __FILE__ )[ 0, 1 ];
}

# What the caller would have found next, so that a suite can still change PATH.
sub real_program {
    my $past_shim;
    for my $directory ( split /:/, $ENV{PATH} // q{} ) {
        if ( $directory eq $CONFIG{bin} ) { $past_shim = 1; next }
        my $path = "$directory/$CONFIG{name}";
        return $path if $past_shim && -x $path && -f _ && !is_this_script($path);
    }
    return $CONFIG{real};
}

# Waits for the watcher's answer: a pid that is gone cannot be watched.
sub announce {
    local $SIG{PIPE} = 'IGNORE';
    local $^F = -1;    # The socket closes at the exec even if it took the place of a closed stream.
    socket my $watcher, $AF_UNIX, $SOCK_STREAM, 0 or return;
    connect $watcher, pack 'H*', $CONFIG{address} or return;
    my @variables = map { "$_=$ENV{$_}" } grep { defined $ENV{$_} } @TEST_VARIABLES;
    my $message   = pack 'N/a', join "\0", 'exec', $$, getppid, scalar @variables, @variables, $CONFIG{name}, @ARGV;
    syswrite $watcher, $message or return;
    vec( my $ready = q{}, fileno $watcher, 1 ) = 1;
    return if select( $ready, undef, undef, $WATCHER_TIMEOUT_S ) < 1;
    sysread $watcher, my $answer, 1 or return;

    # Without a pidfd, the watcher learns of the end when this socket closes, so a copy has to survive the exec.
    fcntl $watcher, $F_DUPFD, $SPARE_DESCRIPTOR if $answer eq 'k';
    return;
}

# Perl runs with -t so that it ignores PERL5OPT; the taint warnings that come with it mean nothing here.
local $SIG{__WARN__} = sub { };
delete $ENV{PERL_SKIP_LOCALE_INIT};

# The CLI must not go through the relay: it would count twice, and buildx would forget its builder.
if ( $CONFIG{relay} && $CONFIG{name} ne 'sleep' && ( $ENV{DOCKER_HOST} // q{} ) eq $CONFIG{relay} ) {
    if ( length $CONFIG{docker_host} ) { $ENV{DOCKER_HOST} = $CONFIG{docker_host} }
    else                               { delete $ENV{DOCKER_HOST} }
}

my $real = real_program();
announce() if $CONFIG{address};

# After `>&-`, Perl has opened this script in the place of the closed stream.
close $_ for grep { is_this_script($_) } \*STDIN, \*STDOUT, \*STDERR;
exec {$real} $CONFIG{name}, @ARGV or print {*STDERR} "$real: $!\n";
exit( -e $real ? 126 : 127 );
