# Writes the start and end of every shimmed command to the journal. One watcher serves the whole run, so a call
# forks nothing and leaves no zombie where PID 1 never reaps. It ends when its stdin closes.
# A line that may hold a secret goes to the recording process on stdout, which writes it without that secret.
#
# Usage: watcher.pl SOCKET JOURNAL CLOCK_ID pidfd|socket TOP
# TOP is the pid of the process that starts the suite, or a job's steps.
# Only modules of Debian's perl-base are needed, since slim images have no others.
use strict;
use warnings;
use Cwd    qw(realpath);
use Fcntl  qw(F_SETFL O_APPEND O_NONBLOCK O_WRONLY);
use Socket qw(AF_UNIX SOCK_STREAM SOMAXCONN pack_sockaddr_un);

BEGIN {
    for my $part (qw(procfs bats clock json)) { require( __FILE__ =~ s/watcher[.]pl\z/$part.pl/r ) }
}

my ( $socket_path, $journal_path, $clock_id, $end_signal, $top ) = @ARGV;

my $SYS_PIDFD_OPEN  = 434;
my $PIDFD_GET_INFO  = 0xC040FF0B;
my $PIDFD_INFO_EXIT = 8;
my $TICK_S          = 0.02;
my $REAP_PATIENCE_S = 1;
my $DRAIN_ROUNDS    = 4;    # To accept a client, to read it twice, and to see its process end.

my ( $journal, $listener, $serial );
my $woke;                # When this round began. Ends that are seen together get one time, as their order is unknown.
my %readers;             # Descriptor => what to do when it is readable.
my %job_shells;          # Pid => a shell, while `&` jobs of its own are running.
my %polled;              # Id => a process that has no pidfd, while it runs.
my %unreaped;            # Id => a process that has ended but whose exit code is not known yet.
my %test_processes;      # The ids of those that are being watched.
my $unsent = q{};        # What stdout has not taken yet.
my %last_variables;      # Those of the last call, which the recording process has been told of.

my $now = make_clock($clock_id);

# stdout does not block, so a recording process that is busy or stopped holds up no call.
sub tell_recorder {
    my ($text) = @_;
    $unsent .= $text;
    substr $unsent, 0, syswrite( STDOUT, $unsent ) // 0, q{};
    return;
}

sub with_time {
    my (%fields) = @_;
    return { %fields, t => \sprintf '%.6f', $fields{t} };
}

# The newline in front keeps a torn line from taking this one with it.
sub write_line {
    my (%fields) = @_;
    my $line = "\n" . json( with_time(%fields) ) . "\n";
    tell_recorder("lost $!\n") if ( syswrite( $journal, $line ) // 0 ) < length $line;
    return;
}

sub write_private_line {
    my ( $variables, %fields ) = @_;
    tell_recorder( json( { variables => $variables, line => with_time(%fields) } ) . "\n" );
    return;
}

sub when_readable {
    my ( $handle, $action ) = @_;
    $readers{ fileno $handle } = sub { delete $readers{ fileno $handle } if $action->() };
    return;
}

sub open_pidfd {
    my ($pid) = @_;
    return if $end_signal ne 'pidfd' || $^O ne 'linux';
    my $descriptor = syscall $SYS_PIDFD_OPEN, 0 + $pid, 0;
    return if $descriptor < 0;
    open my $pidfd, '<&=', $descriptor or return;
    return $pidfd;
}

# From the zombie, or on Linux 6.15 and later from the pidfd once the zombie is reaped.
sub exit_code {
    my ($process) = @_;
    my $status    = Procfs::zombie_status( $process->{pid} );
    my $info      = pack 'Q x56', $PIDFD_INFO_EXIT;
    if ( !defined $status && $process->{pidfd} && ioctl $process->{pidfd}, $PIDFD_GET_INFO, $info ) {
        my ( $known, $code ) = unpack 'Q x52 l', $info;
        $status = $code if $known & $PIDFD_INFO_EXIT;
        $process->{worth_retry} = 1;
    }
    return if !defined $status;
    return $status & 127 ? -( $status & 127 ) : $status >> 8;
}

sub write_end {
    my ($process) = @_;
    my $code = exit_code($process);
    $unreaped{ $process->{id} } = $process;
    return if !defined $code && $process->{worth_retry} && $now->() < $process->{end} + $REAP_PATIENCE_S;
    delete $unreaped{ $process->{id} };
    my $unawaited = $process->{may_be_watchdog} && ( $code // 0 ) < 0;
    write_line( k => 'end', id => $process->{id}, t => $process->{end}, code => number($code), unawaited => flag($unawaited) );
    return;
}

sub on_end {
    my ($process) = @_;
    return if defined $process->{end};
    $process->{end} = $woke;
    delete $polled{ $process->{id} };
    write_end($process);
    return;
}

# A process without a pidfd is also polled, because a child that it leaves behind keeps its socket open.
sub watch {
    my ( $id, $pid, $pidfd, $socket ) = @_;
    my $process = { id => $id, pid => $pid, pidfd => $pidfd };
    $polled{$id} = $process if !$pidfd && Procfs::is_running($pid);
    my $handle = $pidfd // $socket // return $process;
    when_readable( $handle, sub { on_end($process); 1 } );
    return $process;
}

# bats runs each test in a process of its own, whose life and exit code are the test's. The result has the test's `id`,
# and the first time also its `line`.
sub watch_bats_test {
    my ( $pid, $env ) = @_;
    my $id = "test-$pid-" . Procfs::start_ticks($pid);
    return { id => $id } if $test_processes{$id};
    my $pidfd = open_pidfd($pid) or return;
    $test_processes{$id} = 1;
    my %line = ( id => $id, env => $env, environment => scalar number_environment( $env->{BATS_ROOT_PID} // 0 ) );
    watch( $id, $pid, $pidfd );
    return { id => $id, line => { %line, k => 'test-process', t => $now->() - Procfs::age($pid) } };
}

# `go test` runs each package's tests in a program called PACKAGE.test.
sub watch_go_package {
    my ($process) = @_;
    my ($name)    = $process->{program} =~ m{([^/]+)[.]test\z} or return;
    my $pid       = $process->{pid};
    my $id        = "package-$pid-" . Procfs::start_ticks($pid);
    return if $test_processes{$id}++;
    my $cwd = readlink("/proc/$pid/cwd") // return;
    write_private_line( [], k => 'go-package', id => $id, t => $now->() - Procfs::age($pid), pid => number($pid), name => $name, cwd => $cwd );
    watch( $id, $pid, scalar open_pidfd($pid) );
    return;
}

# Writes, for each of a shell's jobs, when the shell enters `wait` and when it leaves.
sub look_at_jobs {
    my ($shell) = @_;
    my $jobs = $shell->{jobs};
    Procfs::look_at_shell($shell);
    for my $job ( my @known = values %{$jobs} ) {
        my $is_child   = $shell->{children}{ $job->{top} };
        my $is_awaited = $is_child && !Procfs::has_gone_on( $shell, $job ) ? $shell->{is_blocked} // $job->{wait} : 0;
        if ( $job->{wait} && !$is_awaited ) {
            write_line( k => 'end', id => delete $job->{wait}, t => $now->() );
        }
        elsif ( $is_awaited && !$job->{wait} ) {
            $job->{wait} = "$$:" . ++$serial;
            write_line( k => 'wait', id => $job->{wait}, on => $job->{id}, t => $now->() );
        }
        delete $jobs->{ $job->{id} } if !$is_child;
    }
    delete $job_shells{ $shell->{pid} } if !%{$jobs};
    return;
}

# A shell's first job is looked at now, since it may be over by the next tick.
sub follow_job {
    my ($job)    = @_;
    my $is_first = !$job_shells{ $job->{shell} };
    my $shell    = $job_shells{ $job->{shell} } //= { pid => $job->{shell} };
    $shell->{jobs}{ $job->{id} } //= $job;
    look_at_jobs($shell) if $is_first;
    return;
}

sub keep_new_variables {
    my (@variables) = @_;
    my @new = grep { !$last_variables{$_} } @variables;
    %last_variables = map { $_ => 1 } @variables;
    return @new;
}

# Returns what to do with the shim's second message, which has its variables and its command.
# A hook that has started the command itself says when and where, since that may have moved or ended by now.
sub on_exec {
    my ( $client, $pid, $parent, $started, $folder, %env ) = @_;
    my $id    = "$$:" . ++$serial;
    my $pidfd = open_pidfd($pid);
    my $cwd   = $started ? realpath($folder) // $folder : readlink("/proc/$pid/cwd") // q{};
    my ( $self, @above ) = Procfs::lineage( $pid, $parent, $top );
    my $no_sigint = Procfs::ignores_interrupt( $self->{status} );
    my @shells  = Procfs::leading_shells(@above);
    my %source  = Procfs::find_source(@shells);
    my @in_test = $env{BATS_TEST_NAME} ? within_bats_test(@above) : ();

    # With `--jobs`, bats starts a whole test with `&`. That does not put the test's commands in the background.
    my ( $job, $depth ) = Procfs::background_job( $self, @in_test ? @in_test : @above );
    my %line = (
        ancestors    => [ map { number( $_->{pid} ) } $self, @above ],
        under_shells => flag( @shells >= ( @in_test || @above ) ),
        waiting      => number( $depth // ( $no_sigint ? 0 : scalar @shells ) ),
        job          => $job && $job->{id},
        script       => $source{path},
        from_make    => flag( $source{is_makefile} ),
        by_runner    => flag( scalar is_waiting_for_bats_slot( $source{shell} ) ),
    );
    my $start = $started || $now->();
    my $test  = @in_test ? watch_bats_test( $in_test[-1]{pid}, \%env ) : undef;

    # All that could change has been read, so the call need not wait for its line to be written.
    syswrite $client, $pidfd ? 'c' : 'k';
    return sub {
        my ( $count, @words ) = @_;
        my @new = keep_new_variables( splice @words, 0, $count );
        write_private_line( \@new, %{ delete $test->{line} } ) if $test && $test->{line};
        %line = ( %line, k => 'exec', id => $id, t => $start, test_process => $test && $test->{id} );
        write_private_line( \@new, %line, argv => \@words, env => \%env, cwd => $cwd );
        my $process = watch( $id, $pid, $pidfd, $started ? undef : $client );
        $process->{may_be_watchdog} = $words[0] eq 'sleep' && ( $job || $no_sigint );
        on_end($process) if $started && !$pidfd && !$polled{$id};
        follow_job($job) if $job;
        watch_go_package($_) for @above;
        return;
    };
}

# A hook asks for the end of a process that it cannot wait for itself.
sub on_watch {
    my ( $client, $pid, $id ) = @_;
    watch( $id, $pid, scalar open_pidfd($pid) );
    return;
}

sub on_request {
    my ( $client, $request, @fields ) = @_;
    return $request eq 'exec' ? on_exec( $client, @fields ) : on_watch( $client, @fields );
}

# Each message begins with its length. Whatever handles one returns the handler of the next, if there is to be one.
sub accept_client {
    accept my $client, $listener or return;
    my $received = q{};
    my $handler  = sub { on_request( $client, @_ ) };
    my $read     = sub {
        sysread $client, $received, 1 << 16, length $received or return 1;
        while ( $handler && length $received >= 4 && length $received >= 4 + unpack 'N', $received ) {
            my $message = unpack 'N/a', $received;
            substr $received, 0, 4 + length $message, q{};
            my $reader = delete $readers{ fileno $client };
            $handler = $handler->( split /\0/, $message, -1 );
            $readers{ fileno $client } = $reader if $handler;
        }
        return 0;
    };
    when_readable( $client, $read );
    return;
}

sub tick {
    tell_recorder(q{}) if length $unsent;
    write_end($_) for my @ended = values %unreaped;
    on_end($_)    for my @gone  = grep { !Procfs::is_running( $_->{pid} ) } values %polled;
    look_at_jobs($_) for my @shells = values %job_shells;
    return;
}

sub serve_round {
    my ($timeout) = @_;
    my $ready = q{};
    vec( $ready, $_, 1 ) = 1 for keys %readers;
    my $count = select $ready, undef, undef, $timeout;
    $woke = $now->();
    return if $count < 1;
    for my $descriptor ( grep { vec $ready, $_, 1 } keys %readers ) {
        my $reader = $readers{$descriptor};
        $reader->();
    }
    return;
}

sub serve {
    my $last_tick = 0;
    my $stopping;
    when_readable( \*STDIN, sub { $stopping = 1 } );
    when_readable( $listener, sub { accept_client(); 0 } );
    while ( !$stopping ) {
        serve_round( %unreaped || %polled || %job_shells || length $unsent ? $TICK_S : undef );
        next if $now->() < $last_tick + $TICK_S;
        tick();
        $last_tick = $now->();
    }

    # Every process that has ended gets its end before the watcher's own, so one without an end is still running.
    $REAP_PATIENCE_S = 0;
    serve_round(0) for 1 .. $DRAIN_ROUNDS;
    tick();
    write_line( k => 'end', id => "$$:", t => $now->() );
    fcntl STDOUT, F_SETFL, 0;
    print $unsent;
    return;
}

local $SIG{PIPE} = 'IGNORE';
local $SIG{XFSZ} = 'IGNORE';
local $| = 1;
local $0 = 'dtp watcher.pl';    # It starts with PROCESS_TITLE in settings.ts.
sysopen $journal, $journal_path, O_WRONLY | O_APPEND or die "$journal_path: $!\n";
my $address = pack_sockaddr_un($socket_path);
unlink $socket_path;
umask 077;
socket $listener, AF_UNIX, SOCK_STREAM, 0 or die "socket: $!\n";
bind $listener, $address or die "$socket_path: $!\n";
listen $listener, SOMAXCONN or die "listen: $!\n";
print 'ready ', unpack( 'H*', $address ), "\n";
fcntl STDOUT, F_SETFL, O_NONBLOCK or die "stdout: $!\n";
serve();
